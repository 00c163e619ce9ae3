//! The house rules, alone and together, against published figures and a game played out in full.

use dice_core::SeededDice;
use hotdice_core::{
    Combo, Decision, Ending, Game, HotDice, Keeping, Move, Penalty, Preset, Rules, RulesBuilder,
    Standing, Then,
};
use strategy::hotdice::{self, Banker, ByTurn, Level, Policy, Solution, Solvers};
use strategy::{Error, Options, Study};

use crate::played_out::PlayedOut;
use crate::samples::{assert_near, below, frugal, solve};

const ENDINGS: [Ending; 4] =
    [Ending::FinalRound, Ending::FirstToGoal, Ending::EqualTurns, Ending::Exact];

fn three_busts(floor: i64) -> Penalty {
    Penalty::new(500, 3).down_to(floor)
}

fn preset(preset: Preset) -> RulesBuilder {
    preset.rules().to_builder()
}

/// Each house rule alone, to 1,000, with the first player's chance from independent solvers.
fn each_rule() -> Vec<(Rules, f64)> {
    let classic = || Rules::builder().goal(1000);
    let race = || classic().ending(Ending::FirstToGoal);
    let rows = [
        (classic(), 0.575_793_254_081),
        (classic().hot_dice(HotDice::MustRoll), 0.576_096_313_219),
        (classic().keeping(Keeping::All), 0.573_042_288_566),
        (classic().combo(Combo::FullHouse, 1500), 0.575_029_334_279),
        (classic().no_score(500), 0.577_399_041_958),
        (classic().ending(Ending::EqualTurns), 0.447_990_643_926),
        (classic().ending(Ending::Exact), 0.588_693_593_658),
        (classic().piggyback(true), 0.575_857_307_339),
        (race(), 0.607_369_338_434),
        (race().penalty(three_busts(-500)), 0.606_340_401_785),
        (race().opening(500).penalty(three_busts(0)), 0.606_882_937_091),
    ];
    rows.into_iter().map(|(rules, chance)| (rules.build().unwrap(), chance)).collect()
}

/// How near a solve is promised to come.
fn precision(rules: &Rules) -> f64 {
    if rules.penalty().is_some() { 1e-8 } else { 1e-10 }
}

#[test]
fn the_first_players_chances_match_independent_solvers() {
    for (rules, chance) in each_rule() {
        assert_near(solve(&rules).first_player_wins(), chance, precision(&rules));
    }
}

#[test]
fn rolls_and_banks_match_independent_solvers() {
    let rules = each_rule();
    let rows = [
        (6, [900, 500, 50], 5, 0, [0.856_849_262_538, 0.583_148_748_775]),
        (7, [0, 0, 300], 3, 0, [0.511_261_118_273, 0.503_189_154_357]),
        (9, [300, 300, 200], 3, 0, [0.491_760_261_605, 0.414_438_074_908]),
        (9, [300, 300, 200], 3, 2, [0.421_417_112_053, 0.414_438_074_908]),
    ];
    for (row, [me, opponent, total], dice, busts, [roll, bank]) in rows {
        let rules = &rules[row].0;
        let players = [Standing::new(me).with_busts(busts), Standing::new(opponent)];
        let game = Game::from_standings(rules.clone(), &players, 0).unwrap();
        let moves = solve(rules)
            .moves(&Decision::after_keep(&game, total, dice_core::Hand::first(dice)).unwrap())
            .unwrap();
        let value = |then| moves.iter().find(|it| it.then == then).unwrap().value;
        assert_near(value(Then::Roll), roll, precision(rules));
        assert_near(value(Then::Bank), bank, precision(rules));
    }
}

#[test]
fn the_experts_points_match_independent_solvers_and_busche() {
    let none = Penalty::new(0, 3);
    let rows = [
        (Rules::builder().hot_dice(HotDice::MustRoll), 592.725_374_049),
        (Rules::builder().keeping(Keeping::All), 543.743_493_639),
        (Rules::builder().combo(Combo::FullHouse, 1500), 831.274_532_657),
        (Rules::builder().no_score(500), 624.932_942_489),
        (preset(Preset::Greed).keeping(Keeping::All), 278.816_313_912),
        // Matt Busche published 620.855.
        (preset(Preset::Zilch), 620.854_672_277),
        (preset(Preset::Zilch).penalty(none), 623.017_488_975),
        (preset(Preset::Facebook), 545.902_143_357),
        (preset(Preset::Facebook).penalty(none), 548.736_281_703),
    ];
    for (rules, points) in rows {
        assert_near(Banker::solve(&rules.build().unwrap()).unwrap().expected_turn(), points, 1e-9);
    }
    let facebook = Banker::solve(&preset(Preset::Facebook).penalty(none).build().unwrap()).unwrap();
    assert_eq!(facebook.bank_from(6, 0), Some(16_400));
    assert_eq!(Banker::solve(&Preset::Zilch.rules()).unwrap().bank_from(6, 0), None);
}

/// Rules with short turns, in which every house rule varies.
pub(crate) fn random_house_rules(seed: u64, goal: i64) -> Rules {
    let dice = &mut SeededDice::new(seed);
    loop {
        let mut sometimes = |most| if below(dice, 2) == 0 { 0 } else { 1 + below(dice, most) };
        let penalty = Penalty::new(sometimes(2), 1 + sometimes(2) as usize).down_to(-sometimes(2));
        let rules = frugal()
            .goal(goal)
            .ending(ENDINGS[seed as usize % 4])
            .keeping([Keeping::Any, Keeping::All][usize::from(sometimes(2) == 1)])
            .hot_dice([HotDice::MayBank, HotDice::MustRoll][sometimes(1) as usize])
            .piggyback(sometimes(1) == 1)
            .no_score(sometimes(1))
            .combo(Combo::FullHouse, 5 * sometimes(1))
            .opening(sometimes(3))
            .minimum_bank(sometimes(2))
            .penalty(penalty);
        if let Ok(rules) = rules.build() {
            return rules;
        }
    }
}

pub(crate) fn assert_agrees_everywhere(rules: &Rules) {
    let (solution, brute) = (solve(rules), PlayedOut::solve(rules, [None, None]));
    assert!(solution.residual() <= precision(rules), "{} in {rules:?}", solution.residual());
    // The brute force cuts turns short, which shows only far above the goal.
    let is_low = |game: &Game| {
        game.turn_total() <= rules.goal()
            && game.scores().iter().all(|&it| it.abs() <= rules.goal() + 2)
    };
    let positions = brute.games.iter().zip(&brute.values).filter(|(game, _)| is_low(game));
    for (game, &value) in positions.step_by(1 + brute.games.len() / 20_000) {
        let found = solution.win_chance(game).unwrap();
        assert!((found - value).abs() < 1e-8, "{found} is not {value} in {game:?}");
    }
}

#[test]
#[ignore = "a long cross-check"]
fn the_solver_agrees_with_the_game_played_out_under_random_house_rules() {
    (0..32)
        .for_each(|seed| assert_agrees_everywhere(&random_house_rules(seed, 2 + seed as i64 % 3)));
}

#[test]
#[ignore = "a long cross-check"]
fn it_agrees_where_a_sum_takes_several_vectors() {
    let penalty = Penalty::new(2, 2).down_to(-1);
    let rules = frugal().goal(17).opening(2).hot_dice(HotDice::MustRoll);
    assert_agrees_everywhere(&rules.clone().ending(Ending::Exact).piggyback(true).build().unwrap());
    assert_agrees_everywhere(&rules.ending(Ending::FirstToGoal).penalty(penalty).build().unwrap());
}

/// Sees the scores, and so is graded the slow way.
pub(crate) struct Chaser;

impl Policy for Chaser {
    fn decide(&self, now: &Decision) -> Move {
        let keep = now.best_keep();
        let enough = now.me() + now.total_after(keep) > now.opponent() || now.total_after(keep) > 3;
        let banks = enough && now.can_bank(keep) && !now.falls_short(keep);
        if banks { Move::bank(keep.dice()) } else { Move::roll(keep.dice()) }
    }

    fn takes_piggyback(&self, game: &Game) -> bool {
        game.scores()[game.current()] < game.scores()[1 - game.current()]
    }
}

#[test]
#[ignore = "a long cross-check"]
fn match_ups_and_best_responses_agree_with_the_game_played_out() {
    let options = Options::new();
    for seed in 100..120 {
        let rules = random_house_rules(seed, 4);
        let (perfect, expert) = (solve(&rules), ByTurn::expert(&Banker::solve(&rules).unwrap()));
        let policies: [&dyn Policy; 5] =
            [&perfect, &ByTurn::bank_at(3), &expert, &Chaser, &perfect];
        let [first, second] = [0, 1].map(|offset| policies[seed as usize / 4 % 4 + offset]);
        let opener_wins = |seats| PlayedOut::solve(&rules, seats).values[0];

        let matchup = hotdice::versus(&rules, first, second, &options).unwrap();
        assert_near(matchup.opening, opener_wins([Some(first), Some(second)]), 1e-8);
        assert_near(matchup.answering, 1.0 - opener_wins([Some(second), Some(first)]), 1e-8);
        let response = hotdice::best_response(&rules, second, &options).unwrap().matchup;
        assert_near(response.answering, 1.0 - opener_wins([Some(second), None]), 1e-8);
    }
}

#[test]
#[ignore = "a long cross-check"]
fn mistakes_add_up_to_the_gap_from_the_best_response() {
    let (options, careless) = (Options::new(), ByTurn::bank_at(1));
    for seed in 200..212 {
        let rules =
            random_house_rules(seed, 3).to_builder().piggyback(seed % 3 > 0).build().unwrap();
        let rivals: [&dyn Policy; 2] = [&ByTurn::bank_at(3), &solve(&rules)];
        let rival = rivals[usize::from(seed % 3 == 1)];
        let best = hotdice::best_response(&rules, rival, &options).unwrap().matchup.mean();
        let played = hotdice::versus(&rules, &careless, rival, &options).unwrap().mean();
        let mistakes = hotdice::mistakes(&rules, &careless, rival, 10_000, &options).unwrap();
        let cost: f64 = mistakes.iter().map(strategy::Mistake::cost).sum();
        // A full list leaves out the cheapest.
        assert_near(cost, best - played, if mistakes.len() < 10_000 { 1e-7 } else { 1e-4 });
    }
}

#[test]
#[ignore = "a long cross-check"]
fn every_level_plays_legally_and_wins_as_often_as_it_is_graded_to() {
    let levels = [Level::Perfect, Level::Relaxed, Level::Expert, Level::Bank(350), Level::Careful];
    let together = preset(Preset::Zilch).goal(600).hot_dice(HotDice::MustRoll).piggyback(true);
    let together = together.penalty(three_busts(-100)).ending(Ending::EqualTurns).build().unwrap();
    for rules in each_rule().into_iter().map(|(rules, _)| rules).chain([together]) {
        let (solvers, options) = (Solvers::new(rules.clone()), Options::new());
        let policies = levels.map(|level| solvers.policy(level, &options).unwrap());
        let policies = policies.each_ref().map(|policy| &**policy);
        hotdice::simulate(&rules, &policies[1..], Study::new(300, 1), &options).unwrap();
        for (pair, games) in [(&policies[..2], 800), (&policies[2..4], 10_000)] {
            let exact = hotdice::versus(&rules, pair[0], pair[1], &options).unwrap().mean();
            let tally = hotdice::simulate(&rules, pair, Study::new(games, 7), &options).unwrap();
            // Four standard errors.
            assert_near(tally.win_rate(0), exact, 2.0 / (games as f64).sqrt());
        }
    }
}

#[test]
fn tables_of_every_kind_travel_as_bytes_and_do_not_depend_on_the_threads() {
    for seed in 0..8 {
        let rules = random_house_rules(seed, 20);
        let bytes = solve(&rules).to_bytes().unwrap();
        let threaded = Solution::solve(&rules, &Options::new().threads(3)).unwrap();
        assert!(threaded.to_bytes().unwrap() == bytes);
        let carried = Solution::from_bytes(&rules, &bytes).unwrap();
        assert_eq!(carried.first_player_wins(), threaded.first_player_wins());
    }
}

#[test]
fn the_export_has_a_column_for_each_thing_that_the_rules_add() {
    let rules = frugal().goal(2).opening(2).ending(Ending::EqualTurns);
    let rules = rules.penalty(Penalty::new(1, 2).down_to(-1)).build().unwrap();
    let csv = solve(&rules).to_csv();
    let header = "me,opponent,win_chance,seat,busts,opponent_busts,opened,opponent_opened";
    assert_eq!(csv.lines().next(), Some(header));
    // A player is yet to open, or has one of three scores and two counts of busts.
    assert_eq!(csv.lines().count() - 1, 2 * 7 * 7);
}

#[test]
fn tables_past_the_memory_limit_are_refused_at_once_and_the_other_levels_still_play() {
    let rules = preset(Preset::Zilch).piggyback(true).goal(14_000).build().unwrap();
    let error = Solution::solve(&rules, &Options::new()).unwrap_err();
    assert!(matches!(error, Error::TooLarge { limit: 1000, .. }), "{error}");
    assert_eq!(Solution::size(&rules), Err(error));
    let expert = ByTurn::expert(&Banker::solve(&rules).unwrap());
    let tally = hotdice::simulate(&rules, &[&expert, &expert], Study::new(10, 1), &Options::new());
    assert_eq!(tally.unwrap().games(), 10);
}

#[test]
#[ignore = "a long cross-check"]
fn policies_that_never_bank_are_refused_under_a_penalty_too() {
    let rules = frugal().goal(3).ending(Ending::FinalRound).penalty(Penalty::new(1, 3).down_to(-2));
    let never = |now: &Decision| Move::roll(now.best_keep().dice());
    let matchup = hotdice::versus(&rules.build().unwrap(), &never, &never, &Options::new());
    assert_eq!(matchup, Err(Error::Endless));
}
