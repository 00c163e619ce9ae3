//! Whole games under house rules: they end, they are saved whole, and their reviews balance.

use hotdice_core::{Ending, Game, HotDice, Keeping, Penalty, Rules, RulesBuilder};
use play::{Rolls, Seat, Session};
use strategy::Options;

fn each_rule_and_all_together() -> Vec<Rules> {
    let rules: [fn(RulesBuilder) -> RulesBuilder; 5] = [
        |rules| rules.hot_dice(HotDice::MustRoll),
        |rules| rules.keeping(Keeping::All),
        |rules| rules.no_score(250),
        |rules| rules.piggyback(true),
        |rules| rules.opening(300).penalty(Penalty::new(100, 2).down_to(-100)),
    ];
    let plain = || Rules::builder().goal(900);
    let together = rules.iter().fold(plain(), |all, rule| rule(all));
    let endings = [Ending::EqualTurns, Ending::Exact];
    let ended =
        endings.into_iter().flat_map(|it| [plain().ending(it), together.clone().ending(it)]);
    rules.iter().map(|rule| rule(plain())).chain(ended).map(|it| it.build().unwrap()).collect()
}

#[test]
fn perfect_play_loses_nothing_and_only_rolls_are_luck() {
    for rules in each_rule_and_all_together() {
        let seats = ["relaxed", "perfect"].map(|seat| Seat::for_hotdice(seat).unwrap());
        let first = Session::hotdice(Game::new(rules, 2).unwrap(), seats.into(), Rolls::Chosen(0));
        let first = first.unwrap();
        for seed in 0..25 {
            let mut session = first.rematch(Rolls::Chosen(seed)).unwrap();
            session.advance_all().unwrap();
            let reviews = review::review(&session.record(), session.tables(), &Options::new());
            let (review, game) = (reviews.unwrap().remove(0), session.game_record());
            let (weak, best) = (&review.players[0], &review.players[1]);
            assert_eq!(weak.result() == 1.0, session.game().winner() == Some(0));
            assert_eq!(best.mistakes, []);
            // The chance moves by just what a choice costs, or else the dice were rolled.
            for (index, action) in game.actions().iter().enumerate() {
                let mistake = weak.mistakes.iter().find(|mistake| mistake.action == index);
                let fall = weak.chances[index] - weak.chances[index + 1];
                let is_choice = !matches!(action, play::Action::Roll(_));
                let cost = mistake.map_or(0.0, |mistake| mistake.cost);
                assert!(
                    !is_choice || (fall - cost).abs() < 1e-8,
                    "{fall} for {action:?} in {game:?}"
                );
            }
        }
    }
}

#[test]
fn every_seats_account_balances_at_a_larger_table() {
    let seats = ["relaxed", "near-perfect", "bank-1000", "expert"]
        .map(|it| play::Seat::for_hotdice(it).unwrap());
    let rules = hotdice_core::Rules::builder().goal(2000).piggyback(true).build().unwrap();
    let game = hotdice_core::Game::new(rules, 4).unwrap();
    let mut session = play::Session::hotdice(game, seats.into(), play::Rolls::Chosen(3)).unwrap();
    (0..12).for_each(|_| drop(session.advance().unwrap()));
    session.act(play::Action::Resign(3)).unwrap();
    session.advance_all().unwrap();

    let games = review::review(&session.record(), session.tables(), &strategy::Options::new());
    let game = &games.unwrap()[0];
    for (number, seat) in game.players.iter().enumerate() {
        let sum = seat.start() + seat.luck - seat.lost + seat.others;
        let won = f64::from(u8::from(session.game().winner() == Some(number)));
        assert!((sum - won).abs() < 1e-12 && seat.result() == won, "{seat:?}");
    }
    assert!(game.is_estimate && game.players[1].lost == 0.0 && game.players[2].lost > 0.0);
}
