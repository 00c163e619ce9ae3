//! The review's sum, and what it calls luck and a mistake.

use hotdice_core::{Ending, Rules};
use play::{Host, Rolls, Seat, Session};
use review::GameReview;
use strategy::Options;

fn pig(seats: [&str; 2], rolls: Rolls) -> Session {
    let seats = seats.map(|seat| Seat::for_pig(seat).unwrap());
    Session::pig(pig_core::Game::new(Default::default()), seats, rolls).unwrap()
}

fn hot_dice(game: hotdice_core::Game, seats: &[&str], rolls: Rolls) -> Session {
    let seats = seats.iter().map(|seat| Seat::for_hotdice(seat).unwrap());
    Session::hotdice(game, seats.collect(), rolls).unwrap()
}

fn review(session: &Session) -> GameReview {
    review::review(&session.record(), session.tables(), &Options::new()).unwrap().remove(0)
}

fn enter(session: &mut Session, lines: &[&str]) {
    for line in lines {
        session.act(Host::new(session.clone()).read(line).unwrap()).unwrap();
    }
}

#[test]
fn the_sum_holds_perfect_play_loses_nothing_and_luck_evens_out() {
    let games = (0..400).map(|seed| {
        if seed % 2 == 0 {
            return pig(["hold-12", "optimal"], Rolls::Chosen(seed));
        }
        let ending = if seed % 4 == 1 { Ending::FinalRound } else { Ending::FirstToGoal };
        let rules = Rules::builder().goal(700).opening(350).ending(ending).build().unwrap();
        let game = hotdice_core::Game::new(rules, 2).unwrap();
        hot_dice(game, &["bank-100", "perfect"], Rolls::Chosen(seed))
    });
    let (mut luck, mut lost) = (0.0, 0.0);
    for mut session in games {
        session.advance_all().unwrap();
        let game = review(&session);
        let (weak, best) = (&game.players[0], &game.players[1]);
        let sum = game.players[0].start() + weak.luck - weak.lost - best.luck + best.lost;
        assert!((sum - game.players[0].result()).abs() < 1e-12);
        assert_eq!(game.players[0].result() == 1.0, session.game().winner() == Some(0));
        assert_eq!((best.lost, best.mistakes.len()), (0.0, 0));
        assert!(weak.mistakes.is_sorted_by(|a, b| a.cost >= b.cost));
        assert!((weak.mistakes.iter().map(|m| m.cost).sum::<f64>() - weak.lost).abs() < 1e-12);
        (luck, lost) = (luck + (weak.luck - best.luck) / 400.0, lost + weak.lost / 400.0);
    }
    // One game's luck has a deviation under 0.5, so this is three deviations of the mean.
    assert!(luck.abs() < 0.075 && lost > 0.075, "{luck} and {lost}");
}

#[test]
fn a_hold_at_20_is_a_small_mistake_after_good_luck() {
    let mut session = pig(["Ada", "Bo"], Rolls::Real);
    enter(&mut session, &["5", "5", "5", "5", "h", "resign"]);
    let game = review(&session);
    let ada = &game.players[0];
    let (start, roll, hold) = (0.530592725274, 0.619877669951, 0.619256850863);
    for (found, expected) in [
        (game.players[0].start(), start),
        (ada.luck, roll - start),
        (ada.lost, roll - hold),
        (game.players[0].result(), hold),
    ] {
        assert!((found - expected).abs() < 3e-12, "{found} against {expected}");
    }
    assert_eq!((ada.decisions, game.players[1].decisions, ada.chances.len()), (4, 0, 6));
    assert_eq!(
        ada.mistakes[0].to_string(),
        "Turn 1, 0 against 0, with 20 at stake: chose to hold; better to roll. Cost 0.06%."
    );
}

#[test]
fn handing_over_the_last_turn_is_a_large_one() {
    let game = hotdice_core::Game::from_scores(Rules::classic(), &[9500, 9900], 0).unwrap();
    let mut session = hot_dice(
        game.with_turn(350, dice_core::Hand::first(4)).unwrap(),
        &["Ada", "Bo"],
        Rolls::Real,
    );
    enter(&mut session, &["1534", "15 b"]);
    let game = review(&session);
    let worst = &game.players[0].mistakes[0];
    assert_eq!(
        [worst.played, worst.better].map(|m| m.unwrap().to_string()),
        ["keep 1 5 and bank", "keep 1 and bank"]
    );
    assert!((worst.cost - (0.453649705348 - 0.041931652279)).abs() < 2e-10);
    assert!((game.players[0].result() - 0.041931652279).abs() < 1e-10);
}

#[test]
fn luck_is_told_in_wins_and_trifles_are_left_out_of_the_words() {
    let mut session = pig(["Ada", "Bo"], Rolls::Real);
    enter(&mut session, &["5", "5", "5", "5", "h"]);
    let mut ada = review(&session).players[0].clone();
    let told =
        "Ada: the dice were kind (+0.09 wins), and 1 mistake in 4 decisions cost under 0.01 wins.";
    assert_eq!(ada.to_string(), told);
    (ada.luck, ada.mistakes[0].cost) = (-0.717, 0.99e-4);
    let told = "Ada: the dice were unkind (−0.72 wins), and there was no mistake in 4 decisions.";
    assert_eq!(ada.to_string(), told);
}

#[test]
fn a_long_review_reports_its_progress_and_can_be_cancelled() {
    let mut session = pig(["hold-12", "race"], Rolls::Chosen(1));
    session.advance_all().unwrap();
    session.tables().solve(&Options::new()).unwrap();
    let cancel = strategy::Cancel::new();
    let options = Options::new().cancel_with(&cancel).on_progress(move |done| {
        assert!(done < 0.5);
        cancel.cancel();
    });
    let stopped = review::review(&session.record(), session.tables(), &options);
    assert_eq!(stopped, Err(strategy::Error::Cancelled.into()));
}

#[test]
fn a_review_serializes() {
    let mut session = pig(["hold-12", "race"], Rolls::Chosen(1));
    session.advance_all().unwrap();
    let game = review(&session);
    assert_eq!(
        serde_json::from_value::<GameReview>(serde_json::to_value(&game).unwrap()).unwrap(),
        game
    );
}
