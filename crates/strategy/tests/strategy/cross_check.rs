//! The fast solvers against plain ones, and against their own equations.

use dice_core::{Dice, SeededDice};
use hotdice_core::{Decision, Ending, Game, Rules, Then};
use pig_core::Position;
use strategy::{Options, pig};

use crate::brute_force::BruteForce;
use crate::samples::{PERFECT, assert_near, below, frugal, pig_rules, random_rules, solve};

#[test]
fn the_fast_pig_solver_agrees_with_the_textbook_everywhere() {
    let games = [(100, 6), (1, 6), (2, 6), (3, 6), (17, 6), (33, 2), (40, 3), (50, 20), (20, 100)];
    for rules in games.map(|(goal, sides)| pig_rules(goal, sides)) {
        let fast = pig::Solution::solve(rules, &Options::new()).unwrap();
        let textbook = pig::Textbook::solve(rules, &Options::new()).unwrap();
        assert!(fast.residual() < 1e-12 && textbook.residual() < 1e-12);
        let scores = || 0..rules.goal();
        for (me, opponent) in scores().flat_map(|me| scores().map(move |other| (me, other))) {
            for position in (0..).map_while(|turn| Position::new(rules, me, opponent, turn).ok()) {
                let found = fast.values(&position).unwrap();
                let expected = textbook.values(&position).unwrap();
                assert_near(found.roll, expected.roll, 1e-12);
                assert_near(found.hold.unwrap_or(-1.0), expected.hold.unwrap_or(-1.0), 1e-12);
            }
        }
    }
}

fn assert_agrees_with_brute_force(rules: &Rules) {
    let (solution, brute) = (solve(rules), BruteForce::solve(rules));
    assert!(solution.residual() < 1e-10);
    let points = |steps: usize| steps as i64 * rules.step();
    let scores = || 0..brute.goal;
    for (me, opponent) in scores().flat_map(|me| scores().map(move |other| (me, other))) {
        let game = Game::from_scores(rules.clone(), &[points(me), points(opponent)], 0).unwrap();
        let turn = &brute.roll[me][opponent];
        let start = solution.start_of_turn(points(me), points(opponent)).unwrap();
        assert_near(start, turn[0][rules.dice()], 1e-10);
        for (total, roll) in turn.iter().enumerate().take(brute.goal + 12) {
            let dice = 1 + (me + opponent + total) % rules.dice();
            let decision =
                Decision::after_keep(&game, points(total), dice_core::Hand::first(dice)).unwrap();
            let moves = solution.moves(&decision).unwrap();
            let value = |then| moves.iter().find(|m| m.then == then).map_or(-1.0, |m| m.value);
            assert_near(value(Then::Roll), roll[dice], 1e-10);
            assert_near(value(Then::Bank), brute.bank(me, opponent, total).unwrap_or(-1.0), 1e-10);
        }
    }
}

#[test]
#[ignore = "a long cross-check"]
fn the_hot_dice_solver_agrees_with_brute_force_under_random_rules() {
    (0..24)
        .for_each(|seed| assert_agrees_with_brute_force(&random_rules(seed, 1 + seed as i64 % 8)));
}

#[test]
fn it_agrees_where_a_sum_takes_several_vectors() {
    assert_agrees_with_brute_force(&random_rules(100, 19));
    assert_agrees_with_brute_force(&frugal().goal(35).opening(4).build().unwrap());
}

#[test]
fn it_agrees_where_the_least_bank_is_past_the_goal() {
    for ending in [Ending::FinalRound, Ending::FirstToGoal] {
        let rules = frugal().goal(4).ending(ending);
        assert_agrees_with_brute_force(&rules.clone().opening(9).build().unwrap());
        assert_agrees_with_brute_force(&rules.minimum_bank(7).build().unwrap());
    }
}

#[test]
fn in_the_full_game_a_roll_is_worth_the_mean_of_the_best_moves_after_it() {
    let (rules, random) = (PERFECT.rules(), &mut SeededDice::new(5));
    for _ in 0..60 {
        // The opponent may be past the goal, which makes this a last turn.
        let [me, opponent, total] = [200, 230, 60].map(|end| 50 * below(random, end));
        let dice = 1 + below(random, 6) as usize;
        let game = Game::from_scores(rules.clone(), &[me, opponent], 0).unwrap();
        let game = game.with_turn(total, dice_core::Hand::first(dice)).unwrap();
        let mut after = std::collections::HashMap::new();
        let all = 6_usize.pow(dice as u32);
        let chances = (0..all).map(|code| {
            let faces = (0..dice as u32).map(|die| (code / 6_usize.pow(die) % 6 + 1) as u8);
            *after.entry(Dice::new(faces).unwrap()).or_insert_with_key(|&roll| {
                let mut game = game.clone();
                game.apply_roll(roll).unwrap();
                best_move_value(&game)
            })
        });
        let mean = chances.sum::<f64>() / all as f64;
        let moves = PERFECT
            .moves(&Decision::after_keep(&game, total, dice_core::Hand::first(dice)).unwrap())
            .unwrap();
        assert_near(moves.iter().find(|m| m.then == Then::Roll).unwrap().value, mean, 1e-10);
    }
}

/// Seat 0's chance, after `perfect`'s move if one is due.
fn best_move_value(game: &Game) -> f64 {
    let mut game = game.clone();
    if let Some(decision) = game.decision() {
        let moves = PERFECT.moves(&decision).unwrap();
        assert!(moves.iter().all(|other| other.value <= moves[0].value + 2e-12));
        if moves[0].then == Then::Roll {
            return moves[0].value;
        }
        game.play(moves[0].to_move()).unwrap();
    }
    let mover = PERFECT.win_chance(&game).unwrap();
    if game.current() == 0 { mover } else { 1.0 - mover }
}
