//! Hot Dice's figures from plain programs written apart from ours.

use hotdice_core::{Combo, Decision, Ending, Game, Preset, Rules, Then};
use strategy::Options;
use strategy::hotdice::{self, Banker, ByTurn, Policy};

use crate::samples::{PERFECT, assert_near, solve};

#[test]
fn the_bankers_table() {
    for (preset, turn, bank_from) in [
        (Preset::Classic, 592.725374050, &[350, 250, 450, 1050, 3100, 18_200][..]),
        (Preset::Minimal, 446.571440344, &[250, 250, 400, 1000, 2900, 10_050]),
        (Preset::Farkle, 542.063243999, &[]),
        (Preset::KingdomCome, 564.437620414, &[]),
    ] {
        let banker = Banker::solve(&preset.rules()).unwrap();
        assert_near(banker.expected_turn(), turn, 1e-9);
        for (dice, &total) in (1..).zip(bank_from) {
            assert_eq!(banker.bank_from(dice, 0), Some(total));
        }
    }
    let banker = Banker::solve(&Rules::builder().opening(500).build().unwrap()).unwrap();
    assert_near(banker.expected_opening_turn(), 570.830828191, 1e-9);
    assert_eq!((banker.bank_from(0, 0), banker.bank_from(7, 0)), (None, None));
}

#[test]
fn the_first_player_wins() {
    assert_near(PERFECT.first_player_wins(), 0.531631626857, 1e-10);
    let short = Rules::builder().goal(2000);
    // The last 2,000 points of the game that `domsleee/farkle` solves.
    let mut peer = short.clone().ending(Ending::FirstToGoal);
    for face in 1..=6 {
        let [single, triple] = [1, 3].map(|count| PERFECT.rules().alike(face, count));
        peer = peer.alike(face, [single, 0, triple, 1000, 2000, 3000]);
    }
    peer = peer.combo(Combo::Straight, 2500).combo(Combo::FourAndPair, 1500);
    for (rules, expected) in [
        (Preset::Minimal.builder(), 0.536953031813),
        (Preset::Farkle.builder(), 0.528850749271),
        (Preset::KingdomCome.builder(), 0.557117046219),
        (short.clone(), 0.562203812853),
        (short.ending(Ending::FirstToGoal), 0.572929899466),
        (peer.combo(Combo::TwoTriples, 0), 0.574297462771),
    ] {
        assert_near(solve(&rules.build().unwrap()).first_player_wins(), expected, 1e-10);
    }
}

#[test]
fn positions() {
    for (scores, total, dice, roll, bank) in [
        ([0, 0], 300, 3, 0.503742475658, 0.500262147648),
        ([0, 0], 300, 2, 0.497740448988, 0.500262147648),
        ([9000, 9500], 1000, 3, 0.474164846865, 0.472601584211),
        ([9500, 9900], 450, 3, 0.390827200256, 0.453649705348),
        ([9500, 9900], 500, 3, 0.394968027014, 0.041931652279),
    ] {
        let game = Game::from_scores(Rules::classic(), &scores, 0).unwrap();
        let moves = PERFECT
            .moves(&Decision::after_keep(&game, total, dice_core::Hand::first(dice)).unwrap())
            .unwrap();
        assert_eq!(moves[0].then, if roll > bank { Then::Roll } else { Then::Bank });
        assert_near(moves[0].value, f64::max(roll, bank), 1e-10);
        assert_near(moves[1].value, f64::min(roll, bank), 1e-10);
    }
}

#[test]
fn perfect_leaves_points_on_the_table_to_keep_the_last_turn() {
    let game = Game::from_scores(Rules::classic(), &[9500, 9900], 0).unwrap();
    let decision = Decision::after_roll(&game, 350, "1534".parse().unwrap()).unwrap();
    assert_eq!(PERFECT.decide(&decision).to_string(), "keep 1 and bank");
}

#[test]
fn points_a_turn() {
    let rules = Rules::classic();
    let banker = Banker::solve(&rules).unwrap();
    for (policy, expected) in [
        (ByTurn::expert(&banker), 592.725374),
        (ByTurn::careful(&banker), 586.866889),
        (ByTurn::relaxed(), 540.103886),
    ] {
        let turn = hotdice::turn_outcomes(&rules, &policy, &Options::new()).unwrap();
        assert_near(turn.mean, expected, 5e-7);
        assert!(turn.unfollowed < 1e-15);
    }
}

#[test]
fn match_ups() {
    let expert_against_careful = |rules: &Rules| {
        let banker = Banker::solve(rules).unwrap();
        let (expert, careful) = (ByTurn::expert(&banker), ByTurn::careful(&banker));
        hotdice::versus(rules, &expert, &careful, &Options::new()).unwrap()
    };
    let rules = Rules::classic();
    let matchup = expert_against_careful(&rules);
    assert_near(matchup.opening, 0.5419499191, 1e-10);
    assert_near(matchup.answering, 0.4773640327, 1e-10);
    assert!(matchup.unfollowed < 1e-15);
    assert_near(expert_against_careful(&Preset::KingdomCome.rules()).mean(), 0.5058971217, 1e-10);

    let expert = ByTurn::expert(&Banker::solve(&rules).unwrap());
    let matchup = hotdice::best_response(&rules, &expert, &Options::new()).unwrap().matchup;
    assert_near(matchup.opening, 0.5439025189, 1e-10);
    assert_near(matchup.answering, 0.4803325272, 1e-10);
}
