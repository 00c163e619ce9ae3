//! What must hold among match-ups, best responses, mistakes and simulations.

use hotdice_core::{Decision, Ending, Rules};
use pig_core::{Move, Position};
use strategy::hotdice::{self, Banker, ByTurn, Policy as _};
use strategy::pig::{self, HoldAt, Race};
use strategy::{Mistake, Options, Study, Tally};

use crate::samples::{OPTIMAL, assert_near, classic_to, frugal, pig_rules, random_rules, solve};

const PIG: pig_core::Rules = pig_core::Rules::STANDARD;

fn levels(rules: &Rules) -> [ByTurn; 5] {
    let (banker, step) = (Banker::solve(rules).unwrap(), rules.step());
    let bold = ByTurn::bank_at(9 * step).with_best_last_turn(&banker);
    let (expert, careful) = (ByTurn::expert(&banker), ByTurn::careful(&banker));
    [expert, careful, ByTurn::relaxed(), ByTurn::bank_at(3 * step), bold]
}

#[test]
fn nothing_beats_optimal_or_a_best_response() {
    let erratic = |at: &Position| match (at.me() + 3 * at.opponent() + at.turn_total()) % 5 {
        0 => Move::Hold,
        _ => Move::Roll,
    };
    let policies: [&dyn pig::Policy; 6] =
        [&*OPTIMAL, &Race, &HoldAt(1), &HoldAt(25), &HoldAt(100), &erratic];
    for target in policies {
        let best = pig::best_response(PIG, target, &Options::new()).unwrap().matchup;
        for (index, policy) in policies.into_iter().enumerate() {
            let matchup = pig::versus(PIG, policy, target, &Options::new()).unwrap();
            assert!(matchup.opening <= best.opening + 1e-12);
            assert!(matchup.answering <= best.answering + 1e-12);
            assert!(index > 0 || matchup.mean() >= 0.5 - 1e-12);
        }
    }
}

#[test]
#[ignore = "a long cross-check"]
fn nothing_beats_perfect_or_a_best_response() {
    let options = Options::new();
    for rules in (0..6).map(|seed| random_rules(seed, 25)).chain([classic_to(1500)]) {
        let versus = |a: &dyn hotdice::Policy, b: &dyn hotdice::Policy| {
            hotdice::versus(&rules, a, b, &options).unwrap()
        };
        let perfect = solve(&rules);
        assert_near(versus(&perfect, &perfect).opening, perfect.first_player_wins(), 1e-9);
        assert_eq!(versus(&perfect, &perfect), versus(&perfect, &solve(&rules)));
        let even = hotdice::best_response(&rules, &perfect, &options).unwrap().matchup;
        assert_near(even.mean(), 0.5, 1e-9);
        // `relaxed` waits for 300 points, which small keeps all but never make.
        let [expert, careful, _, timid, bold] = levels(&rules);
        for target in [&expert, &careful, &timid, &bold] {
            let best = hotdice::best_response(&rules, target, &options).unwrap();
            assert_near(versus(&best.policy, target).opening, best.matchup.opening, 1e-9);
            let by_perfect = versus(&perfect, target);
            assert!(by_perfect.mean() >= 0.5 - 1e-9);
            for matchup in [by_perfect, versus(&expert, target), versus(&timid, target)] {
                assert!(matchup.opening <= best.matchup.opening + 1e-9);
                assert!(matchup.answering <= best.matchup.answering + 1e-9);
            }
        }
    }
}

#[test]
fn a_policy_grades_the_same_when_its_shape_is_hidden() {
    for ending in [Ending::FinalRound, Ending::FirstToGoal] {
        let rules = frugal().goal(7).opening(3).ending(ending).build().unwrap();
        let (perfect, [expert, careful, _, timid, bold]) = (solve(&rules), levels(&rules));
        for policy in [&perfect as &dyn hotdice::Policy, &careful, &timid, &bold] {
            let hidden = |decision: &Decision| policy.decide(decision);
            let [known, full] = [policy, &hidden]
                .map(|policy| hotdice::versus(&rules, policy, &expert, &Options::new()).unwrap());
            assert_near(full.opening, known.opening, 1e-11);
            assert_near(full.answering, known.answering, 1e-11);
        }
    }
}

#[test]
fn players_who_never_hold_race_to_a_perfect_turn() {
    let matchup = pig::versus(PIG, &HoldAt(100), &HoldAt(1000), &Options::new()).unwrap();
    assert_near(matchup.opening, 1.0 / (2.0 - pig::reach_chance(PIG, 100).unwrap()), 1e-12);
}

#[track_caller]
fn assert_add_up<P, M: PartialEq>(mistakes: &[Mistake<P, M>], gap: f64) {
    assert!(gap > 1e-3 && mistakes.len() < 10_000);
    assert!(mistakes.is_sorted_by(|a, b| a.cost() >= b.cost()));
    assert!(mistakes.iter().all(|mistake| mistake.played != mistake.better));
    assert_near(mistakes.iter().map(Mistake::cost).sum(), gap, 1e-9);
}

#[test]
fn pig_mistakes_add_up_to_the_gap_to_the_best_response() {
    let (rules, options, policy, target) =
        (pig_rules(30, 6), Options::new(), HoldAt(8), HoldAt(14));
    let best = pig::best_response(rules, &target, &options).unwrap();
    let gap = best.matchup.mean() - pig::versus(rules, &policy, &target, &options).unwrap().mean();
    let all = pig::mistakes(rules, &policy, &target, 10_000, &options).unwrap();
    assert_add_up(&all, gap);
    assert_eq!(pig::mistakes(rules, &policy, &target, 5, &options).unwrap(), all[..5]);
    assert_eq!(pig::mistakes(rules, &best.policy, &target, 5, &options).unwrap(), []);
}

#[test]
fn hot_dice_mistakes_add_up_too() {
    for ending in [Ending::FinalRound, Ending::FirstToGoal] {
        let rules = frugal().goal(4).ending(ending).build().unwrap();
        let (options, [expert, ..]) = (Options::new(), levels(&rules));
        let policy = ByTurn::bank_at(1).with_best_last_turn(&Banker::solve(&rules).unwrap());
        let best = hotdice::best_response(&rules, &expert, &options).unwrap().matchup;
        let own = hotdice::versus(&rules, &policy, &expert, &options).unwrap();
        let all = hotdice::mistakes(&rules, &policy, &expert, 10_000, &options).unwrap();
        assert_add_up(&all, best.mean() - own.mean());
        assert_eq!(policy.decide(&all[0].position.decision().unwrap()), all[0].played);
    }
}

#[track_caller]
fn assert_within_four_deviations(tally: &Tally, exact: f64) {
    assert_near(tally.win_rate(0), exact, 2.0 / (tally.games() as f64).sqrt());
}

#[test]
#[ignore = "a long cross-check"]
fn simulation_agrees_with_the_exact_value() {
    let options = Options::new();
    let tally = pig::simulate(PIG, [&*OPTIMAL, &HoldAt(20)], Study::new(200_000, 1), &options);
    assert_within_four_deviations(&tally.unwrap(), 0.539920247412);

    let rules = Rules::builder().goal(1500).opening(500).build().unwrap();
    let (perfect, [expert, _, relaxed, timid, _]) = (solve(&rules), levels(&rules));
    let pairs: [([&dyn hotdice::Policy; 2], u64); 3] =
        [([&expert, &relaxed], 200_000), ([&timid, &expert], 200_000), ([&perfect, &timid], 5000)];
    for (pair, games) in pairs {
        let tally = hotdice::simulate(&rules, &pair, Study::new(games, 2), &options).unwrap();
        let exact = hotdice::versus(&rules, pair[0], pair[1], &options).unwrap();
        assert_within_four_deviations(&tally, exact.mean());
    }
}

#[test]
fn eight_equal_players_win_equally_often() {
    let relaxed = ByTurn::relaxed();
    let seats: [&dyn hotdice::Policy; 8] = [&relaxed; 8];
    let tally =
        hotdice::simulate(&classic_to(1000), &seats, Study::new(40_000, 3), &Options::new());
    let tally = tally.unwrap();
    (0..8).for_each(|seat| assert_near(tally.win_rate(seat), 0.125, 0.007));
}

#[test]
fn the_interval_is_wilsons() {
    let study = Study::new(1, 0);
    let tally = pig::simulate(pig_rules(1, 6), [&Race, &Race], study, &Options::new()).unwrap();
    // One win in one game: the bounds are 1 / (1 + z²) and 1.
    let winner = usize::from(tally.wins(0) == 0);
    assert_near(tally.interval95(winner)[0], 0.206549314377, 1e-12);
    assert_near(tally.interval95(winner)[1], 1.0, 1e-15);
    assert_near(tally.interval95(1 - winner)[1], 0.793450685623, 1e-12);
}

#[test]
fn a_player_with_a_memory_can_be_simulated() {
    struct EveryFourth(u32);

    impl pig::Player for EveryFourth {
        fn play(&mut self, _: &Position) -> Move {
            self.0 += 1;
            if self.0.is_multiple_of(4) { Move::Hold } else { Move::Roll }
        }
    }

    let seat = |_, seat| -> Box<dyn pig::Player> {
        if seat == 0 { Box::new(EveryFourth(0)) } else { Box::new(HoldAt(2)) }
    };
    let [alone, shared] = [1, 3].map(|threads| {
        pig::simulate_players(PIG, seat, Study::new(2000, 4), &Options::new().threads(threads))
    });
    assert_eq!(alone, shared);
    assert!(alone.unwrap().interval95(0)[0] > 0.6);
}

#[test]
fn policies_chosen_at_run_time_play_as_themselves() {
    let (rules, study, options) = (classic_to(1000), Study::new(300, 5), Options::new());
    let boxed = levels(&rules).map(|level| Box::new(level) as Box<dyn hotdice::Policy>);
    let borrowed: Vec<&dyn hotdice::Policy> = boxed.iter().map(|policy| policy as _).collect();
    let seat = |_, seat: usize| Box::new(borrowed[seat]) as Box<dyn hotdice::Player>;
    assert_eq!(
        hotdice::simulate_players(&rules, boxed.len(), seat, study, &options).unwrap(),
        hotdice::simulate(&rules, &borrowed, study, &options).unwrap()
    );
    let elsewhere = hotdice::simulate_players(&classic_to(500), 2, seat, study, &options);
    assert_eq!(elsewhere, Err(strategy::Error::OtherRules));
}
