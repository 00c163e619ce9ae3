//! The variants of Pig, for one player, two, and a whole table.

use std::collections::HashMap;

use dice_core::{DiceSource, SeededDice};
use pig_core::{Effect, Game, Move, Pieces, Position, Rules, RulesError, Variant};
use strategy::pig::{self, Alone, HoldAt, Policy, Race, Solution, Textbook};
use strategy::{Options, Study};

fn presets() -> [Rules; 5] {
    let preset = |name| Rules::preset(name).unwrap();
    let sixes = Rules::STANDARD.with_bad_face(6).unwrap();
    [Rules::STANDARD, sixes, preset("two-dice"), preset("big-pig"), preset("tossed-pigs")]
}

#[track_caller]
fn assert_near(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} is not {expected}");
}

/// From a plain program that was written apart from this project.
#[test]
fn the_presets_have_their_known_values() {
    let known = [
        [0.530592725274, 0.446740741795, 0.433498884117, 12.5452323520],
        [0.526472077039, 0.432292924732, 0.431876766074, 16.4724510544],
        [0.519558893861, 0.460616230300, 0.454180366995, 16.9228305804],
        [0.535963070534, 0.452440495166, 0.414041594306, 8.9839886818],
        [0.532709043837, 0.441307304328, 0.418991084607, 10.5693409430],
    ];
    for (rules, [first, roll, hold, turns]) in presets().into_iter().zip(known) {
        let solution = Solution::solve(rules, &Options::new()).unwrap();
        let values = solution.values(&Position::new(rules, 40, 60, 18).unwrap()).unwrap();
        assert_near(solution.first_player_wins(), first, 1e-10);
        assert_near(values.roll, roll, 1e-10);
        assert_near(values.hold.unwrap(), hold, 1e-10);
        assert_near(Alone::solve(rules, &Options::new()).unwrap().mean_turns(), turns, 1e-9);
    }
}

#[test]
fn three_seats_have_about_their_exact_chances() {
    for (name, exact) in [("pig", [0.3656, 0.3319, 0.3026]), ("big-pig", [0.3718, 0.3313, 0.2969])]
    {
        let rules = Rules::preset(name).unwrap();
        let solution = Solution::solve(rules, &Options::new()).unwrap();
        let chances = solution.chances(&Game::from_scores(rules, &[0; 3], 0).unwrap()).unwrap();
        chances.iter().zip(exact).for_each(|(&found, exact)| assert_near(found, exact, 0.012));
        let seats: [&dyn Policy; 3] = [&solution, &HoldAt(20), &HoldAt(20)];
        let tally = pig::simulate_table(rules, &seats, Study::new(6000, 3), &Options::new());
        assert!(tally.unwrap().interval95(0)[0] > 1.0 / 3.0);
    }
}

fn random_variant(dice: &mut SeededDice) -> &'static Variant {
    let mut effect = || match dice.roll(10) {
        1..=2 => Effect::Bust,
        3 => Effect::WipeOut,
        _ => Effect::Add(dice.roll(7)),
    };
    let effects = [(); 16].map(|()| effect());
    Box::leak(Box::new(Variant {
        name: "random",
        about: "",
        pieces: [Pieces::Die, Pieces::TwoDice][dice.roll(2) as usize - 1],
        weights: Vec::from_iter((0..3).map(|_| dice.roll(5))).leak(),
        effect: Box::leak(Box::new(move |first, second| effects[(4 * first + second) as usize])),
    }))
}

/// Value iteration over whole games, which knows only what `Game` does. It gives seat 0's chance, or
/// for one player minus the turns that are left. `fixed` plays seat 1, if it is given.
fn brute_force(start: &Game, fixed: Option<&dyn Policy>) -> f64 {
    let variant = start.rules().variant().unwrap();
    let faces = || (1..).zip(variant.weights.iter().map(|&it| f64::from(it)));
    let rolls = Vec::from_iter(faces().flat_map(|(first, weight)| match variant.pieces {
        Pieces::Die => vec![(first, weight)],
        _ => faces().map(|(second, its)| (10 * first + second, weight * its)).collect(),
    }));
    let all: f64 = rolls.iter().map(|roll| roll.1).sum();
    let key = |game: &Game| (game.scores().to_vec(), game.current(), game.turn_total());
    let (mut games, mut places) = (vec![start.clone()], HashMap::from([(key(start), 0)]));
    // For each game: each roll's and then a hold's next game, with the turns that it ends.
    let mut steps = Vec::new();
    while let Some(game) = games.get(steps.len()).cloned() {
        let mut after = |play: &dyn Fn(&mut Game) -> bool| {
            let mut next = game.clone();
            play(&mut next).then(|| {
                let place = *places.entry(key(&next)).or_insert(games.len());
                let turns = f64::from(next.turns() - game.turns());
                games.extend((place == games.len()).then_some(next));
                (place, turns)
            })
        };
        let rolled = Vec::from_iter(
            rolls.iter().flat_map(|it| after(&|game| game.apply_roll(it.0).is_ok())),
        );
        steps.push((rolled, after(&|game| game.hold().is_ok())));
    }
    let is_win = |game: &Game| game.winner() == Some(0) && game.scores().len() > 1;
    let mut values = Vec::from_iter(games.iter().map(|game| f64::from(u8::from(is_win(game)))));
    loop {
        let mut change: f64 = 0.0;
        for (place, (rolled, held)) in steps.iter().enumerate().rev() {
            let Some(position) = games[place].position() else { continue };
            let worth = |&(next, turns): &(usize, f64)| values[next] - turns;
            let roll: f64 =
                rolled.iter().zip(&rolls).map(|(it, roll)| worth(it) * roll.1 / all).sum();
            let hold = held.as_ref().map_or(roll, worth);
            let value = match (games[place].current(), fixed) {
                (0, _) => roll.max(hold),
                (_, None) => roll.min(hold),
                (_, Some(fixed)) => {
                    if fixed.decide(&position) == Move::Hold {
                        hold
                    } else {
                        roll
                    }
                }
            };
            change = change.max((value - std::mem::replace(&mut values[place], value)).abs());
        }
        if change < 1e-13 {
            return values[0];
        }
    }
}

#[test]
fn random_tables_agree_with_a_brute_force() {
    let (dice, options, mut with_wipe_outs) = (&mut SeededDice::new(23), Options::new(), 0);
    for _ in 0..40 {
        let goal = Rules::STANDARD.with_goal(5 + dice.roll(8)).unwrap();
        let Ok(rules) = goal.with_variant(random_variant(dice)) else { continue };
        with_wipe_outs += usize::from(rules.outcomes().last().unwrap().0 == Effect::WipeOut);
        let (game, alone) = (Game::new(rules), Game::from_scores(rules, &[0], 0).unwrap());
        let first = brute_force(&game, None);
        assert_near(Solution::solve(rules, &options).unwrap().first_player_wins(), first, 1e-10);
        assert_near(Textbook::solve(rules, &options).unwrap().first_player_wins(), first, 1e-10);
        let response = pig::best_response(rules, &HoldAt(4), &options).unwrap().matchup;
        assert_near(response.opening, brute_force(&game, Some(&HoldAt(4))), 1e-10);
        assert_near(
            Alone::solve(rules, &options).unwrap().mean_turns(),
            -brute_force(&alone, None),
            1e-9,
        );

        let played = pig::versus(rules, &HoldAt(2), &HoldAt(4), &options).unwrap();
        let mistakes = pig::mistakes(rules, &HoldAt(2), &HoldAt(4), 10_000, &options).unwrap();
        assert_near(
            mistakes.iter().map(|it| it.cost()).sum(),
            response.mean() - played.mean(),
            1e-8,
        );
    }
    assert!(with_wipe_outs >= 8, "{with_wipe_outs}");
}

#[test]
fn simulation_agrees_with_each_exact_value() {
    let options = Options::new();
    for rules in presets() {
        let exact = pig::versus(rules, &Race, &HoldAt(20), &options).unwrap().mean();
        let tally = pig::simulate(rules, [&Race, &HoldAt(20)], Study::new(40_000, 1), &options);
        // Each bound is four standard errors.
        assert_near(tally.unwrap().win_rate(0), exact, 0.01);

        let (alone, dice) = (Alone::solve(rules, &options).unwrap(), &mut SeededDice::new(1));
        let turns = (0..3000).map(|_| {
            let mut game = Game::from_scores(rules, &[0], 0).unwrap();
            while let Some(position) = game.position() {
                game.play(alone.decide(&position), dice).unwrap();
            }
            f64::from(game.turns())
        });
        assert_near(turns.sum::<f64>() / 3000.0, alone.mean_turns(), 0.05 * alone.mean_turns());
    }
}

#[test]
fn rules_under_which_a_game_cannot_end_are_refused() {
    static BUSTS: Variant = Variant {
        name: "busts",
        about: "",
        pieces: Pieces::Die,
        weights: &[1, 0],
        effect: &|face, _| if face == 1 { Effect::Bust } else { Effect::Add(1) },
    };
    assert_eq!(Rules::STANDARD.with_variant(&BUSTS), Err(RulesError::NothingScores));
    let two_dice = Rules::preset("Two Dice").unwrap();
    assert_eq!(two_dice.with_goal(801), Err(RulesError::WipedOut(800)));
    assert!(two_dice.with_sides(8).is_err() && two_dice.with_bad_face(6).is_err());
    assert_eq!(
        Rules::STANDARD.with_bad_face(6).unwrap().with_sides(4),
        Err(RulesError::BadFace(6))
    );
}

#[test]
#[ignore = "slow"]
fn the_longest_game_with_wipe_outs_settles() {
    let rules = Rules::preset("two-dice").unwrap().with_goal(800).unwrap();
    let solution = Solution::solve(rules, &Options::new()).unwrap();
    assert!(solution.residual() < 1e-10 && (0.5..0.501).contains(&solution.first_player_wins()));
    assert!(Alone::solve(rules, &Options::new()).unwrap().mean_turns() > 1000.0);
}
