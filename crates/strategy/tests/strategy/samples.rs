//! Solved games and seeded random rules, for all the tests.

use std::sync::LazyLock;

use dice_core::{DiceSource, SeededDice};
use hotdice_core::{Combo, Die, Ending, Rules, RulesBuilder};
use strategy::{Options, hotdice, pig};

pub(crate) static OPTIMAL: LazyLock<pig::Solution> =
    LazyLock::new(|| pig::Solution::solve(pig_core::Rules::STANDARD, &Options::new()).unwrap());
pub(crate) static PERFECT: LazyLock<hotdice::Solution> = LazyLock::new(|| solve(&Rules::classic()));

pub(crate) fn solve(rules: &Rules) -> hotdice::Solution {
    hotdice::Solution::solve(rules, &Options::new()).unwrap()
}

pub(crate) fn pig_rules(goal: u32, sides: u32) -> pig_core::Rules {
    pig_core::Rules::STANDARD.with_goal(goal).unwrap().with_sides(sides).unwrap()
}

pub(crate) fn classic_to(goal: i64) -> Rules {
    Rules::builder().goal(goal).build().unwrap()
}

/// Five dice that score little, so that turns are short.
pub(crate) fn frugal() -> RulesBuilder {
    let triples =
        (2..=6).fold(Rules::builder().dice(5), |r, face| r.alike(face, [0, 0, 3, 0, 0, 0]));
    triples.alike(1, [1, 0, 4, 0, 0, 0])
}

#[track_caller]
pub(crate) fn assert_near(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}

/// A number from 0 up to, but not including, `end`.
pub(crate) fn below(dice: &mut SeededDice, end: i64) -> i64 {
    i64::from(dice.roll(end as u32) - 1)
}

/// Valid rules with a goal of about `steps` steps, in which every setting varies.
pub(crate) fn random_rules(seed: u64, steps: i64) -> Rules {
    let dice = &mut SeededDice::new(seed);
    loop {
        let unit = [1, 7, 50][below(dice, 3) as usize];
        let mut sometimes = |one_in, most| match below(dice, one_in) {
            0 => unit * (1 + below(dice, most)),
            _ => 0,
        };
        let mut rules = Rules::builder();
        for face in 1..=6 {
            let (single, pair) = (sometimes(if face == 1 { 1 } else { 6 }, 3), sometimes(6, 4));
            let larger = [6, 9, 12, 15].map(|most| sometimes(2, most));
            rules = rules.alike(face, [single, pair, larger[0], larger[1], larger[2], larger[3]]);
        }
        for &combo in Combo::ALL {
            rules = rules.combo(combo, sometimes(2, 12));
        }
        let rules = rules
            .opening(sometimes(2, 12))
            .minimum_bank(sometimes(3, 6))
            .goal(unit * steps - below(dice, unit))
            .dice(5 + below(dice, 2) as usize)
            .ending([Ending::FinalRound, Ending::FirstToGoal][(seed % 3 / 2) as usize]);
        if let Ok(rules) = rules.build() {
            return rules;
        }
    }
}

/// A die on which up to `faces` faces fall, and which is sometimes wild.
pub(crate) fn random_die(dice: &mut SeededDice, faces: usize) -> Die {
    let mut weights = [0; 6];
    for _ in 0..faces {
        weights[below(dice, 6) as usize] += dice.roll(9);
    }
    let die = Die::new(weights).unwrap();
    match below(dice, 8) {
        0 => die.with_wild(),
        4 => die.with_joker(),
        _ => die,
    }
}
