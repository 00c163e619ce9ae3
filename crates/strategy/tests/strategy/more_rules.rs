//! A roll that wins, sets that must be confirmed, and a fixed number of turns.

use hotdice_core::{Die, Ending, Game, Penalty, Preset, Rules, RulesBuilder};
use strategy::hotdice::{self, Banker, ByTurn, Level, Policy, Solution, Solvers};
use strategy::{Error, Options, Study};

use crate::house_rules::{Chaser, assert_agrees_everywhere, random_house_rules};
use crate::played_out::PlayedOut;
use crate::samples::{assert_near, frugal, solve};

fn any_six_alike_win(rules: RulesBuilder) -> RulesBuilder {
    (1..=6).fold(rules, |rules, face| {
        let points = |count| {
            if count == 6 { RulesBuilder::WIN } else { Rules::classic().alike(face, count) }
        };
        rules.alike(face, [1, 2, 3, 4, 5, 6].map(points))
    })
}

/// The earlier house rules at random, with each of these in turn.
pub(crate) fn random_rules(seed: u64, goal: i64) -> Rules {
    let with_new = |base: Rules| {
        let rules = base.to_builder().confirm(seed / 4 % 3 != 1);
        let wins =
            |rules: RulesBuilder, face| rules.alike(face, [0, 0, 3, 0, RulesBuilder::WIN, 0]);
        (2..=6).filter(|_| !(seed / 4).is_multiple_of(3)).fold(rules, wins).build().ok()
    };
    (0..).find_map(|tries| with_new(random_house_rules(seed + 1200 * tries, goal))).unwrap()
}

pub(crate) fn random_turns(seed: u64) -> Rules {
    let rules = if seed.is_multiple_of(2) {
        random_rules(2 * seed, 3)
    } else {
        random_house_rules(seed, 3)
    };
    rules.to_builder().piggyback(false).turns(1 + seed as u32 % 3).build().unwrap()
}

#[test]
fn the_first_players_chances_match_independent_solvers() {
    let short = || Rules::builder().goal(1000);
    let rows = [
        (any_six_alike_win(short()), 0.575_793_066_013),
        (any_six_alike_win(short()).ending(Ending::Exact), 0.588_689_811_525),
        (short().confirm(true), 0.570_851_945_819),
        (short().confirm(true).ending(Ending::FirstToGoal), 0.598_083_047_665),
        (short().turns(1), 0.412_317_182_3),
        (short().turns(3), 0.453_521_464_7),
        (short().turns(10), 0.475_627_112_3),
    ];
    for (rules, chance) in rows {
        let solution = solve(&rules.build().unwrap());
        assert_near(solution.first_player_wins(), chance, 1e-10);
        assert!(solution.residual() < 1e-10, "{}", solution.residual());
    }
    let confirm = Banker::solve(&Rules::builder().confirm(true).build().unwrap()).unwrap();
    assert_near(confirm.expected_turn(), 542.089_871_461, 1e-9);
}

#[test]
#[ignore = "a long cross-check"]
fn the_solvers_agree_with_the_game_played_out() {
    (0..24).for_each(|seed| assert_agrees_everywhere(&random_rules(seed, 2 + seed as i64 % 3)));
}

#[test]
#[ignore = "a long cross-check"]
fn a_fixed_number_of_turns_agrees_with_the_game_played_out() {
    (0..9).for_each(|seed| assert_agrees_everywhere(&random_turns(seed)));
}

#[test]
#[ignore = "a long cross-check"]
fn weighted_dice_agree_with_the_game_played_out() {
    let dice = |rules: RulesBuilder| {
        rules.goal(3).seat_dice(0, Die::read_list("4 1:2:0:0:0:3, 1w:1:0:0:0:2").unwrap())
    };
    let wins = frugal().alike(2, [0, 0, 3, 0, RulesBuilder::WIN, 0]);
    assert_agrees_everywhere(
        &dice(wins).confirm(true).ending(Ending::FirstToGoal).build().unwrap(),
    );
    let other = frugal().goal(3).turns(1).seat_dice(1, Die::read_list("5 1:2:0:0:0:3").unwrap());
    assert_agrees_everywhere(&other.build().unwrap());
}

#[test]
#[ignore = "a long cross-check"]
fn match_ups_agree_with_the_game_played_out() {
    assert_match_ups_agree((100..118).map(|seed| random_rules(seed, 3)));
}

#[test]
#[ignore = "a long cross-check"]
fn so_do_those_of_a_fixed_number_of_turns() {
    assert_match_ups_agree((20..26).map(random_turns));
}

fn assert_match_ups_agree(all: impl Iterator<Item = Rules>) {
    let options = Options::new();
    for (number, rules) in all.enumerate() {
        println!("{number}: {}", rules.to_toml().replace('\n', "; "));
        let (perfect, expert) = (solve(&rules), ByTurn::expert(&Banker::solve(&rules).unwrap()));
        let has_goal = rules.turns().is_none();
        let policies: [&dyn Policy; 5] = [
            &perfect,
            &ByTurn::bank_at(3),
            &expert,
            if has_goal { &Chaser } else { &expert },
            &perfect,
        ];
        let [first, second] = [0, 1].map(|offset| policies[(number + number / 4) % 4 + offset]);
        let opener_wins = |seats| PlayedOut::solve(&rules, seats).values[0];
        let matchup = hotdice::versus(&rules, first, second, &options).unwrap();
        assert_near(matchup.opening, opener_wins([Some(first), Some(second)]), 1e-8);
        assert_near(matchup.answering, 1.0 - opener_wins([Some(second), Some(first)]), 1e-8);
        if has_goal {
            let response = hotdice::best_response(&rules, second, &options).unwrap().matchup;
            assert_near(response.answering, 1.0 - opener_wins([Some(second), None]), 1e-8);
            let played =
                hotdice::versus(&rules, &ByTurn::bank_at(1), second, &options).unwrap().mean();
            let mistakes =
                hotdice::mistakes(&rules, &ByTurn::bank_at(1), second, 10_000, &options).unwrap();
            let cost: f64 = mistakes.iter().map(strategy::Mistake::cost).sum();
            assert_near(
                cost,
                response.mean() - played,
                if mistakes.len() < 10_000 { 1e-7 } else { 1e-4 },
            );
        }
    }
}

#[test]
#[ignore = "a long cross-check"]
fn every_level_ends_its_games_and_wins_as_often_as_it_is_graded_to() {
    let rows = [
        Rules::builder().goal(1500).confirm(true),
        any_six_alike_win(Rules::builder().goal(1500)),
        Preset::Minimal.builder().turns(3),
        Preset::Greed.builder().turns(2).penalty(Penalty::new(200, 1)),
    ];
    for rules in rows.map(|rules| rules.build().unwrap()) {
        let (solvers, options) = (Solvers::new(rules.clone()), Options::new());
        let levels =
            [Level::Perfect, Level::Relaxed, Level::Expert, Level::Bank(350), Level::NearPerfect];
        let policies = levels.map(|level| solvers.policy(level, &options).unwrap());
        let policies = policies.each_ref().map(|policy| &**policy);
        let table =
            hotdice::simulate(&rules, &policies[1..], Study::new(3000, 1), &options).unwrap();
        assert!(table.wins(3) > table.wins(0).max(table.wins(2)), "{table:?}");
        for (pair, games) in [(&policies[..2], 4000), (&policies[2..4], 20_000)] {
            let exact = hotdice::versus(&rules, pair[0], pair[1], &options).unwrap().mean();
            let tally = hotdice::simulate(&rules, pair, Study::new(games, 7), &options).unwrap();
            // Four standard errors.
            assert_near(tally.win_rate(0), exact, 2.0 / (games as f64).sqrt());
        }
    }
}

#[test]
fn a_turn_that_rolls_a_win_counts_the_goal_among_its_points() {
    let rules = any_six_alike_win(Rules::builder().goal(2000)).build().unwrap();
    let timid = hotdice::turn_outcomes(&rules, &ByTurn::bank_at(50), &Options::new()).unwrap();
    // It banks its first roll. Of 46,656, these make 2,000: six alike 6 ways, four 1s with no other
    // score 15 × 16 ways, and five 5s with no 1 in 6 × 4.
    let chance = timid.outcomes.iter().find(|it| it.0 == 2000).unwrap().1;
    assert_near(chance * 46_656.0, 6.0 + 15.0 * 16.0 + 24.0, 1e-8);
}

#[test]
fn a_table_of_leads_travels_as_bytes_and_serves_three_players() {
    let rules = Rules::builder().turns(2).opening(500).build().unwrap();
    let solution = Solution::solve(&rules, &Options::new().threads(2)).unwrap();
    assert!(solution.to_bytes().unwrap() == solve(&rules).to_bytes().unwrap());
    let solvers = Solvers::new(rules.clone());
    solvers.load(&solution.to_bytes().unwrap()).unwrap();
    let game = Game::from_scores(rules, &[500, 3000, 500], 0).unwrap();
    let chances = solvers.solved().unwrap().chances(&game).unwrap();
    assert!(chances[1] > 0.8 && chances[0] > 0.01 && chances[2] > 0.01, "{chances:?}");
    assert_near(chances.iter().sum(), 1.0, 1e-12);
    let start = format!("\n2,1,0,true,{:.9}", solution.first_player_wins());
    assert!(
        solution
            .to_csv()
            .lines()
            .any(|it| it.starts_with(&start[1..start.len() - 1]) && it.ends_with("false,false"))
    );
}

#[test]
fn what_no_solver_was_taught_is_refused() {
    let (turns, options) = (Rules::builder().turns(2), Options::new());
    let is_refused = |result: Result<(), Error>| {
        assert!(matches!(result, Err(Error::Untaught(_))), "{result:?}")
    };
    is_refused(Solution::size(&turns.clone().piggyback(true).build().unwrap()).map(drop));
    let turns = turns.build().unwrap();
    is_refused(hotdice::best_response(&turns, &ByTurn::relaxed(), &options).map(drop));
    is_refused(
        hotdice::mistakes(&turns, &ByTurn::relaxed(), &ByTurn::relaxed(), 1, &options).map(drop),
    );
    is_refused(hotdice::versus(&turns, &Chaser, &ByTurn::relaxed(), &options).map(drop));
    let confirm = Preset::KingdomCome.builder().confirm(true).build().unwrap();
    is_refused(
        hotdice::best_dice(&confirm, &Die::read_list("odd").unwrap(), 1, &options).map(drop),
    );
}

#[test]
#[ignore = "a long cross-check"]
fn the_table_of_leads_is_wide_enough_for_every_preset() {
    let weighted = Rules::builder().goal(4000).seat_dice(0, Die::read_list("2 weighted").unwrap());
    for rules in Preset::ALL.iter().map(|it| it.builder()).chain([weighted]) {
        let residual = solve(&rules.turns(4).build().unwrap()).residual();
        assert!(residual < 1e-10, "{residual}");
    }
}

/// Keeping all that score leaves a sixth of the keeps, and was timed at four fifths of the solve.
#[test]
fn fewer_keeps_do_not_make_fixed_turns_look_quick() {
    let rules = hotdice_core::Rules::builder().turns(10);
    let guess = |rules: hotdice_core::RulesBuilder| {
        strategy::hotdice::Solution::size(&rules.build().unwrap()).unwrap().time
    };
    assert!(2 * guess(rules.clone().keeping(hotdice_core::Keeping::All)) > guess(rules));
}
