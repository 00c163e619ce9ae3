//! Hot Dice for one.

use std::collections::HashMap;

use dice_core::SeededDice;
use hotdice_core::{Game, Move, Preset, Rules};
use strategy::Options;
use strategy::hotdice::{Alone, Policy};

use crate::house_rules::random_house_rules;
use crate::more_rules::{random_rules, random_turns};
use crate::played_out::rolls;
use crate::samples::assert_near;

fn solve(rules: &Rules) -> Alone {
    Alone::solve(rules, &Options::new()).unwrap()
}

#[test]
fn the_means_match_independent_solvers() {
    let rows = [
        (Rules::builder().goal(2000), 4.219_726_075_7),
        (Rules::builder(), 17.726_855_704_2),
        (Rules::builder().turns(10), 5_927.253_740_501),
        (Preset::Facebook.builder().turns(10), 5_464.045_638_770),
    ];
    for (rules, mean) in rows {
        assert_near(solve(&rules.build().unwrap()).mean(), mean, 2e-9);
    }
}

/// The best value of a new game, by value iteration over every position that the public `Game` reaches.
/// Each step gains the points that it banks, or loses the turn that it ends.
fn played_out(rules: &Rules) -> f64 {
    let mut games = vec![Game::new(rules.clone(), 1).unwrap()];
    let (mut known, mut known_rolls, mut ways) = (HashMap::new(), HashMap::new(), Vec::new());
    let key = |game: &Game| {
        let player = game.mover();
        let place = game.turns_left().map_or(player.score, i64::from);
        (place, player.opened, player.busts, game.turn_total(), game.hand())
    };
    known.insert(key(&games[0]), 0);
    while let Some(game) = games.get(ways.len()).cloned() {
        let all = known_rolls.entry(game.hand()).or_insert_with(|| rolls(&game)).iter().map(
            |&(roll, chance)| {
                let mut rolled = game.clone();
                rolled.apply_roll(roll).unwrap();
                let moves = roll.selections().flat_map(|dice| [Move::bank(dice), Move::roll(dice)]);
                let played = moves.filter_map(|choice| {
                    let mut game = rolled.clone();
                    game.play(choice).ok().map(|_| game)
                });
                let after = played.chain(rolled.decision().is_none().then(|| rolled.clone()));
                let choices = after.filter(|it| it.turn_total() < 80 * rules.step()).map(|after| {
                    let gain = match rules.turns() {
                        Some(_) => (after.scores()[0] - game.scores()[0]) as f64,
                        None => f64::from(game.turns()) - f64::from(after.turns()),
                    };
                    let next = after.winner().is_none().then(|| {
                        *known.entry(key(&after)).or_insert_with(|| {
                            games.push(after);
                            games.len() - 1
                        })
                    });
                    (gain, next)
                });
                (chance, Vec::from_iter(choices))
            },
        );
        ways.push(Vec::from_iter(all));
    }
    let mut values = vec![0.0; ways.len()];
    loop {
        let mut change = 0.0_f64;
        for (index, rolls) in ways.iter().enumerate().rev() {
            let worth =
                |&(gain, next): &(f64, Option<usize>)| gain + next.map_or(0.0, |it| values[it]);
            let mean = rolls
                .iter()
                .map(|(chance, it)| chance * it.iter().map(worth).reduce(f64::max).unwrap_or(0.0))
                .sum();
            change = change.max((mean - std::mem::replace::<f64>(&mut values[index], mean)).abs());
        }
        if change < 1e-13 {
            return values[0].abs();
        }
    }
}

#[test]
#[ignore = "a long cross-check"]
fn it_agrees_with_the_game_played_out_under_random_rules() {
    for seed in 0..16 {
        for rules in [random_house_rules(seed, 7), random_rules(seed, 6), random_turns(seed)] {
            let (found, expected) = (solve(&rules).mean().abs(), played_out(&rules));
            assert!(
                (found - expected).abs() < 1e-9 * expected.max(1.0),
                "{found} is not {expected} in {rules:?}"
            );
        }
    }
}

#[test]
fn its_games_come_out_as_it_says() {
    for rules in [Preset::Zilch.builder().goal(1500), Preset::Facebook.builder().turns(5)] {
        let rules = rules.build().unwrap();
        let (alone, dice) = (solve(&rules), &mut SeededDice::new(3));
        let results = Vec::from_iter((0..4000).map(|_| {
            let mut game = Game::new(rules.clone(), 1).unwrap();
            while game.winner().is_none() {
                match game.decision().map(|it| alone.decide(&it)) {
                    Some(choice) => game.play(choice).unwrap(),
                    None => game.roll(dice).unwrap(),
                };
            }
            alone.value(&game).unwrap().abs()
        }));
        let squares: f64 = results.iter().map(|it| (it - alone.mean()).powi(2)).sum();
        // Four standard errors.
        assert_near(
            results.iter().sum::<f64>() / 4000.0,
            alone.mean(),
            4.0 * squares.sqrt() / 4000.0,
        );
    }
}
