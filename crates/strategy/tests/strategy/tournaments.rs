//! Round robins, against single match-ups and the published figures.

use hotdice_core::{Decision, Ending, Move, Penalty, Then};
use pig_core::Position;
use strategy::hotdice::{self, ByTurn};
use strategy::pig::{self, HoldAt, Race};
use strategy::{Error, Options, Study};

use crate::samples::{OPTIMAL, assert_near, classic_to, frugal, pig_rules, solve};

#[test]
fn every_cell_is_its_match_up_on_any_number_of_threads() {
    let (rules, alone) = (pig_rules(100, 6), Options::new());
    let entries: [&dyn pig::Policy; 4] = [&HoldAt(20), &*OPTIMAL, &HoldAt(10), &Race];
    let play = |options| pig::tournament(&pig::Solvers::new(rules), &entries, options).unwrap();
    let played = play(&alone);
    assert_eq!(played, play(&Options::new().threads(3)));
    for (row, first) in played.matrix.iter().zip(entries) {
        for (&chance, second) in row.iter().zip(entries) {
            assert_near(chance, pig::versus(rules, first, second, &alone).unwrap().mean(), 1e-11);
        }
    }
    assert_eq!(Vec::from_iter(played.standings.iter().map(|it| it.entry)), [1, 3, 0, 2]);
    assert_near(played.standings[2].gap, 0.0399202474, 1e-9);
    assert_near(
        played.standings[0].mean,
        (played.matrix[1].iter().sum::<f64>() - 0.5) / 3.0,
        1e-15,
    );
}

#[test]
fn an_illegal_entry_is_left_out() {
    let solvers = hotdice::Solvers::new(classic_to(1000));
    let cheat = |_: &Decision| Move::bank("2".parse().unwrap());
    let entries: [&dyn hotdice::Policy; 3] = [&ByTurn::bank_at(50), &cheat, &ByTurn::relaxed()];
    let played = hotdice::tournament(&solvers, &entries, &Options::new()).unwrap();
    assert_eq!(played.entries, [0, 2]);
    assert!(matches!(played.left_out[..], [(1, Error::IllegalMove { .. })]));
    let alone = hotdice::versus(solvers.rules(), entries[0], entries[2], &Options::new());
    assert_near(played.chance(0, 2).unwrap(), alone.unwrap().mean(), 1e-10);
    assert_eq!(played.chance(0, 1), None);
}

#[test]
#[ignore = "a long cross-check"]
fn an_endless_match_is_won_by_neither() {
    let (never, nor) = (ByTurn::bank_at(1_000_000), ByTurn::bank_at(2_000_000));
    let penalty = classic_to(1000).to_builder().penalty(Penalty::new(100, 3));
    for rules in [classic_to(1000), penalty.build().unwrap()] {
        let entries: [&dyn hotdice::Policy; 3] = [&never, &nor, &ByTurn::bank_at(300)];
        let (solvers, options) = (hotdice::Solvers::new(rules), Options::new());
        let played = hotdice::tournament(&solvers, &entries, &options).unwrap();
        assert_eq!([&played.matrix[0][..2], &played.matrix[1][..2]], [[0.0; 2]; 2]);
        // Both do bank in a last turn, and so win some games against the third.
        let wins = hotdice::versus(solvers.rules(), &never, entries[2], &options).unwrap().mean();
        played.standings[1..].iter().for_each(|it| assert_near(it.mean, wins / 2.0, 1e-8));
    }
}

#[test]
fn a_match_that_only_sometimes_ends_keeps_the_games_that_are_won() {
    let ones = (2..=6).fold(frugal(), |rules, face| rules.alike(face, [0; 6]));
    let ones = ones.ending(Ending::FirstToGoal);
    let one = |banks| Move::new("1".parse().unwrap(), if banks { Then::Bank } else { Then::Roll });
    // It banks a point whenever it rolls a 1, until both players have one.
    let stalls = |now: &Decision| one((now.me(), now.opponent()) != (1, 1));
    let (rules, options) = (ones.clone().goal(2).build().unwrap(), Options::new());
    let solvers = hotdice::Solvers::new(rules.clone());
    let played = hotdice::tournament(&solvers, &[&stalls, &stalls], &options).unwrap();
    // The first to score wins only by scoring again before the other, who rolls next.
    let busts = (5.0_f64 / 6.0).powi(5);
    let ends = busts / (1.0 + busts);
    played.matrix.concat().into_iter().for_each(|wins| assert_near(wins, ends / 2.0, 1e-12));
    assert_eq!(hotdice::versus(&rules, &stalls, &stalls, &options), Err(Error::Endless));

    // Under a penalty, two players who open and then never bank end up on the floor.
    let rules = ones.goal(3).opening(1).penalty(Penalty::new(1, 3)).build().unwrap();
    let only_opens = |now: &Decision| one(!now.game().mover().opened);
    assert_eq!(hotdice::versus(&rules, &only_opens, &only_opens, &options), Err(Error::Endless));
}

/// With a die of two sides and a goal of 4, the only choice is whether to hold the first 2.
#[test]
fn a_chance_of_holding_lies_between_its_two_moves() {
    struct Coin(f64);
    impl pig::Policy for Coin {
        fn decide(&self, _: &Position) -> pig_core::Move {
            pig_core::Move::Roll
        }

        fn hold_chance(&self, _: &Position) -> f64 {
            self.0
        }
    }
    let mean_turn = |chance| pig::turn_outcomes(pig_rules(4, 2), &Coin(chance)).unwrap().mean;
    // Half of the turns reach 2. Holding then brings 2, and rolling 4 half of the time.
    assert_near(mean_turn(0.3), 0.5 * (0.3 * 2.0 + 0.7 * 0.5 * 4.0), 1e-15);
    let banked_two = |chance| {
        let turn = pig::turn_outcomes(pig_rules(4, 2), &Coin(chance)).unwrap();
        turn.outcomes.iter().find(|(points, _)| *points == 2).map_or(0.0, |(_, chance)| *chance)
    };
    assert_eq!([0.3, 7.0, -1.0, f64::NAN].map(banked_two), [0.15, 0.5, 0.0, 0.0]);

    // Both kinds of simulation toss the coin. Four standard deviations are 0.032.
    let (rules, study, options) = (pig_rules(100, 6), Study::new(4000, 1), Options::new());
    let exact = pig::versus(rules, &Coin(0.2), &HoldAt(20), &options).unwrap().mean();
    let seat = |_, seat| -> Box<dyn pig::Player> {
        if seat == 0 { Box::new(Coin(0.2)) } else { Box::new(HoldAt(20)) }
    };
    let as_policies = pig::simulate(rules, [&Coin(0.2), &HoldAt(20)], study, &options);
    for tally in [as_policies, pig::simulate_players(rules, seat, study, &options)] {
        assert_near(tally.unwrap().win_rate(0), exact, 0.032);
    }
}

#[test]
#[ignore = "a long cross-check"]
fn a_sampled_gap_holds_the_exact_one() {
    let house = classic_to(1500).to_builder().piggyback(true).build().unwrap();
    for rules in [classic_to(1500), house] {
        let (perfect, options) = (solve(&rules), Options::new());
        let sample = |options| {
            let player = |_| Box::new(ByTurn::bank_at(300)) as _;
            hotdice::sampled_gap(&perfect, player, Study::new(3000, 1), options).unwrap()
        };
        let (sampled, two) = (sample(&options), Options::new().threads(2));
        let exact = hotdice::versus(&rules, &ByTurn::bank_at(300), &perfect, &options).unwrap();
        let ([low, high], [least, most]) = (sampled.interval95, sampled.tally.interval95(0));
        assert_near(sampled.gap, 0.5 - exact.mean(), high - low);
        assert!(3.0 * (high - low) < most - least);
        assert_eq!(sampled, sample(&two));
    }
}
