//! The review of a score pad, which knows each turn's points and nothing else.

use hotdice_core::{Ending, Game, Rules, RulesBuilder};
use play::{Action, Error, Rolls, Seat, Session};
use review::GameReview;
use strategy::Options;

fn reviewed(rules: RulesBuilder, entries: &[i64]) -> Result<GameReview, Error> {
    let seats = ["Ada", "Bo"].map(|name| Seat::for_hotdice(name).unwrap());
    let game = Game::new(rules.build().unwrap(), 2)?;
    let mut pad = Session::score_pad(game, seats.into(), Rolls::Real)?;
    entries.iter().try_for_each(|&points| pad.act(Action::Turn(points)).map(drop))?;
    Ok(review::review(&pad.record(), pad.tables(), &Options::new())?.remove(0))
}

#[test]
fn a_piggyback_of_unknown_dice_makes_it_an_estimate() {
    let game = reviewed(Rules::builder().goal(2000).piggyback(true), &[1500, 0]).unwrap();
    assert!(game.is_estimate && (0.247..0.471).contains(&game.players[1].chances[1]));
    assert!(game.accounts()[1].contains("no moves"));
    assert!(!reviewed(Rules::builder().goal(2000), &[1500, 0]).unwrap().is_estimate);
}

#[test]
fn a_score_that_play_could_not_reach_is_not_rounded() {
    let rules = || Rules::builder().goal(1000);
    assert_eq!(reviewed(rules().ending(Ending::Exact), &[975]).unwrap().players[0].result(), 0.0);
    assert!(reviewed(rules(), &[975]).unwrap_err().to_string().contains("score of 975"));
}
