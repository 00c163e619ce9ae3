//! Pig's figures from Neller and Presser's paper, and from plain programs written apart from ours.

use pig_core::{Move, Position, Rules};
use strategy::pig::{self, HoldAt, Policy, Race, Solution, Textbook};
use strategy::{Matchup, Options};

use crate::samples::{OPTIMAL, assert_near, pig_rules};

const RULES: Rules = Rules::STANDARD;
/// Half the last digit of a figure, and the solver's own tolerance.
const DIGITS: f64 = 1.5e-12;

fn at(me: u32, opponent: u32, turn: u32) -> Position {
    Position::new(RULES, me, opponent, turn).unwrap()
}

#[test]
fn the_first_player_wins() {
    for (goal, sides, expected) in [
        (20, 6, 0.615558549805),
        (50, 6, 0.546150844167),
        (100, 6, 0.530592725274),
        (200, 6, 0.521529324244),
        (1000, 6, 0.509637418487),
        (4, 2, 4.0 / 7.0),
        (6, 2, 6.0 / 11.0),
    ] {
        let rules = pig_rules(goal, sides);
        let solution = Solution::solve(rules, &Options::new()).unwrap();
        assert_near(solution.first_player_wins(), expected, DIGITS);
        if goal <= 50 {
            assert_near(
                Textbook::solve(rules, &Options::new()).unwrap().first_player_wins(),
                expected,
                DIGITS,
            );
        }
    }
}

#[test]
fn positions() {
    for (position, roll, hold) in [
        (at(0, 0, 20), 0.619877669951, 0.619256850863),
        (at(0, 0, 21), 0.626246006017, 0.626938636145),
        (at(41, 49, 22), 0.601274253011, 0.602304702145),
        (at(41, 49, 27), 0.655581994072, 0.655364955579),
        (at(0, 95, 50), 0.100232994341, 0.032105417886),
    ] {
        let values = OPTIMAL.values(&position).unwrap();
        assert_near(values.roll, roll, DIGITS);
        assert_near(values.hold.unwrap(), hold, DIGITS);
        assert_eq!(OPTIMAL.decide(&position) == Move::Hold, hold > roll);
    }
    let last = OPTIMAL.values(&at(99, 99, 0)).unwrap();
    assert_near(last.roll, 6.0 / 7.0, DIGITS);
    assert_eq!(last.hold, None);
}

#[test]
fn optimal_play_is_not_one_threshold() {
    let ranges = OPTIMAL.hold_ranges(41, 49);
    assert_eq!((&ranges[0], *ranges[1].start()), (&(22..=26), 28));
}

#[test]
fn the_odds_of_a_turn() {
    assert_near(pig::expected_gain(RULES, 8), 2.0, 1e-15);
    assert_near(pig::survive_chance(RULES, 5), 0.402, 5e-4);
    assert_near(pig::survive_chance(RULES, 10), 0.162, 5e-4);
    assert_near(pig::reach_chance(RULES, 30).unwrap(), 0.239172323494, DIGITS);
    assert_near(pig::mean_rolls(RULES, 30).unwrap(), 7.937491, 5e-7);
    let turn = pig::turn_outcomes(RULES, &HoldAt(20)).unwrap();
    assert_near(turn.outcomes[0].1, 0.624540834201, DIGITS);
    assert_near(turn.mean, 8.141794893727, DIGITS);
    let points: Vec<_> = turn.outcomes.iter().map(|&(points, _)| points).collect();
    assert_eq!(points, [0, 20, 21, 22, 23, 24, 25]);
}

#[test]
fn race_rounds_halves_up_and_never_holds_near_the_end() {
    let first_hold = |me, opponent| {
        (1..100 - me).find(|&turn| Race.decide(&at(me, opponent, turn)) == Move::Hold)
    };
    let scores = [(0, 12), (16, 0), (4, 0), (70, 70), (0, 71), (71, 0)];
    let expected = [Some(23), Some(19), Some(21), Some(21), None, None];
    assert_eq!(scores.map(|(me, opponent)| first_hold(me, opponent)), expected);
}

#[test]
fn match_ups() {
    let options = Options::new();
    let assert_is = |matchup: Matchup, opening, answering| {
        assert_near(matchup.opening, opening, DIGITS);
        assert_near(matchup.answering, answering, DIGITS);
    };
    let versus = |a: &dyn Policy, b: &dyn Policy| pig::versus(RULES, a, b, &options).unwrap();
    assert_is(versus(&*OPTIMAL, &HoldAt(20)), 0.571498430277, 0.508342064547);
    assert_is(versus(&*OPTIMAL, &Race), 0.535052736932, 0.474166666870);
    let response = pig::best_response(RULES, &HoldAt(20), &options).unwrap();
    assert_is(response.matchup, 0.587367621237, 0.522381972391);
    assert_is(versus(&response.policy, &HoldAt(20)), 0.587367621237, 0.522381972391);
}
