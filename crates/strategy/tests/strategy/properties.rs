//! Whole games under random rules.

use dice_core::SeededDice;
use hotdice_core::{Ending, Game, Then};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strategy::Options;
use strategy::hotdice::{Level, Policy, Solvers};
use strategy::pig::{self, Policy as _};

use crate::samples::{pig_rules, random_rules};

/// Plays a game to its end, and returns every state that it passed through.
fn hot_dice_game(seed: u64, goal: i64, players: usize) -> Vec<Game> {
    let rules = random_rules(seed, goal);
    let (solvers, step) = (Solvers::new(rules.clone()), rules.step());
    // `relaxed` may wait for points that never come, so it sits only beside those who bank.
    let best = if players == 2 { Level::Perfect } else { Level::Expert };
    let levels = [best, Level::Relaxed, Level::Careful, Level::Bank(4 * step), Level::Expert];
    let seats: Vec<_> = (0..players)
        .map(|seat| levels[(seed as usize % 5 + seat) % 5])
        .map(|level| solvers.policy(level, &Options::new()).unwrap())
        .collect();
    let (mut game, mut dice) = (Game::new(rules, players).unwrap(), SeededDice::new(seed));
    let mut states = vec![game.clone()];
    while game.winner().is_none() {
        if let Some(decision) = game.decision() {
            let choice = seats[game.current()].decide(&decision);
            let keep = decision.check(choice).expect("a computer's move is legal");
            assert!(choice.then == Then::Roll || !decision.falls_short(keep));
            let best = decision.best_keep();
            let wins = game.rules().ending() == Ending::FirstToGoal
                && decision.can_bank(best)
                && decision.me() + decision.total_after(best) >= game.rules().goal();
            game.play(choice).unwrap();
            assert!(!wins || game.winner().is_some());
        } else {
            game.roll(&mut dice).unwrap();
        }
        states.push(game.clone());
        assert!(states.len() < 1_000_000, "every game ends");
    }
    states
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn hot_dice_games_are_legal_end_and_replay(
        seed: u64,
        goal in 1..40_i64,
        players in prop_oneof![Just(2), 2..=8_usize],
    ) {
        let states = hot_dice_game(seed, goal, players);
        for pair in states.windows(2) {
            prop_assert!(pair[0].scores().iter().zip(pair[1].scores()).all(|(was, is)| was <= is));
        }
        let end = states.last().unwrap();
        let winning = end.scores()[end.winner().unwrap()];
        prop_assert!(winning >= end.rules().goal() && end.scores().iter().all(|&s| s <= winning));
        prop_assert!(states == hot_dice_game(seed, goal, players));
    }

    #[test]
    fn pig_games_are_legal_and_end(seed: u64, goal in 1..60_u32, sides in 3..12_u32, hold in 1..15_u32) {
        let rules = pig_rules(goal, sides);
        let levels = [pig::Level::Optimal, pig::Level::Race, pig::Level::Hold(hold)];
        let seats = [0, 1].map(|seat| levels[(seed as usize % 3 + seat) % 3]);
        let seats = seats.map(|level| pig::Solvers::new(rules).policy(level, &Options::new()).unwrap());
        let (mut game, mut dice) = (pig_core::Game::new(rules), SeededDice::new(seed));
        for _ in 0..1_000_000 {
            let (Some(position), before) = (game.position(), game.scores().to_vec()) else { break };
            match position.turn_total() {
                0 => game.roll(&mut dice).unwrap(),
                _ => game.play(seats[game.current()].decide(&position), &mut dice).unwrap(),
            };
            prop_assert!(before[0] <= game.scores()[0] && before[1] <= game.scores()[1]);
        }
        prop_assert!(game.scores()[game.winner().unwrap()] >= goal);
    }
}
