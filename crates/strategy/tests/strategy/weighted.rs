//! Weighted dice and wilds, against independent figures and games played out in full.

use std::collections::HashMap;

use dice_core::{Dice, Hand, SeededDice};
use hotdice_core::{Decision, Die, Ending, Game, Move, PointTables, Preset, Rules, RulesBuilder};
use strategy::hotdice::{self, Banker, ByTurn, Level, Policy, Solution, Solvers, Turn};
use strategy::{Error, Options, Study};

use crate::house_rules::{Chaser, assert_agrees_everywhere, random_house_rules};
use crate::played_out::{PlayedOut, placed_rolls};
use crate::samples::{assert_near, random_die, random_rules, solve};

fn seated(rules: RulesBuilder, lists: [&str; 2]) -> Rules {
    let [first, second] = lists.map(|list| Die::read_list(list).unwrap());
    rules.seat_dice(0, first).seat_dice(1, second).build().unwrap()
}

fn kingdom_come(goal: i64, lists: [&str; 2]) -> Rules {
    seated(Preset::KingdomCome.builder().goal(goal), lists)
}

#[test]
fn points_a_turn_match_an_independent_solver() {
    let rows = [
        ("2 Heavenly Kingdom, 1 Odd", 816.238_357_132),
        ("3 Weighted", 1_622.415_489_584),
        ("6 Weighted", 3_732.497_592_386),
        ("Devil's head", 653.446_899_940),
        ("Tengri's", 758.132_175_501),
        ("2 Devil's head", 755.799_041_462),
        ("Weighted, Heavenly Kingdom, Odd, Favourable, Lucky, Devil's head", 1_506.964_982_331),
    ];
    for (list, points) in rows {
        let banker = Banker::solve(&kingdom_come(4000, ["fair", list])).unwrap();
        assert_near(banker.for_seat(1).expected_turn(), points, 1e-9);
    }
}

/// From the tests of yawkat/kcd2dicesim: the best move from 122334 keeps the 1 and rolls five.
#[test]
fn fair_dice_counted_up_to_3000_match_another_program() {
    let rules = Preset::KingdomCome.rules();
    let graph = rules.fair_dice().graph();
    let tables =
        PointTables::solve(rules.scoring(), graph, Some(3000), |_| Ok::<(), ()>(())).unwrap();
    let steps = tables.of(Default::default()).roll(2, graph.node_of(Hand::first(5)));
    assert_near(50.0 * steps, 427.343_828, 1e-6);
}

#[test]
fn chances_of_winning_match_an_independent_solver() {
    let rows = [
        (["2 Heavenly Kingdom, 1 Odd", "2 Odd"], 0.654_120_192_397),
        (["Devil's head", "fair"], 0.656_289_066_453),
    ];
    for ([first, second], chance) in rows {
        assert_near(solve(&kingdom_come(1500, [first, second])).first_player_wins(), chance, 1e-10);
        let swapped = kingdom_come(1500, [second, first]);
        let game = Game::from_scores(swapped.clone(), &[0, 0], 1).unwrap();
        assert_near(solve(&swapped).win_chance(&game).unwrap(), chance, 1e-10);
    }
}

/// The best expected points of rolling, by trying every keep of every roll.
struct Exhaustive<'a> {
    rules: &'a Rules,
    need: i64,
    known: HashMap<(i64, Hand), f64>,
}

impl Exhaustive<'_> {
    fn roll(&mut self, total: i64, hand: Hand) -> f64 {
        if let Some(&known) = self.known.get(&(total, hand)) {
            return known;
        }
        let (rules, mut mean) = (self.rules, 0.0);
        for (roll, chance) in placed_rolls(rules.dice_of(0).dice(), hand) {
            let after = |kept: Hand| {
                let total = total + rules.points(roll.only(kept))?;
                let left =
                    if kept == hand { Hand::first(rules.dice()) } else { hand.without(kept) };
                let bank = if total >= rules.least_bank(true) { total.min(self.need) } else { 0 };
                Some(if bank == self.need {
                    bank as f64
                } else {
                    self.roll(total, left).max(bank as f64)
                })
            };
            mean += chance * hand.parts().filter_map(after).fold(0.0, f64::max);
        }
        self.known.insert((total, hand), mean);
        mean
    }
}

/// These rules with random dice for both seats, if any are found under which games end.
fn with_random_dice(rules: &Rules, seed: u64, faces: usize) -> Rules {
    let dice = &mut SeededDice::new(seed);
    loop {
        let mut set = || {
            let kinds = Vec::from_iter((0..3 + seed % 4).map(|_| random_die(dice, faces)));
            Vec::from_iter(kinds.into_iter().cycle().take(rules.dice()))
        };
        let rules =
            rules.to_builder().piggyback(false).seat_dice(0, set()).seat_dice(1, set()).build();
        // The games that are played out cut long turns short.
        let busts_often =
            |rules: &Rules| (0..2).all(|seat| rules.dice_of(seat).graph().hot_dice_chance() < 0.06);
        if let Some(rules) = rules.ok().filter(|it| faces > 3 || busts_often(it)) {
            return rules;
        }
    }
}

#[test]
fn points_agree_with_trying_every_keep_under_random_weights_and_wilds() {
    for seed in 0..12 {
        let rules = random_rules(seed, 14).to_builder().opening(0).ending(Ending::FirstToGoal);
        let rules = with_random_dice(&rules.build().unwrap(), seed, 5);
        let (banker, score) = (Banker::solve(&rules).unwrap(), rules.step() * (seed as i64 % 3));
        let game = Game::from_scores(rules.clone(), &[score, 0], 0).unwrap();
        let mut exhaustive =
            Exhaustive { rules: &rules, need: rules.goal() - score, known: HashMap::new() };
        for hand in Hand::first(rules.dice()).parts().skip(1) {
            let moves = banker.moves(&Decision::after_keep(&game, 0, hand).unwrap()).unwrap();
            assert_near(moves[0].value, exhaustive.roll(0, hand), 1e-9);
        }
    }
}

#[test]
fn a_group_that_only_a_wild_needs_counts_for_all_its_points() {
    // Two plain 5s score more as singles, so only a 5 with a wild is ever this pair.
    for pair in [5, 75] {
        let rules = Preset::KingdomCome.builder().dice(5).goal(400);
        let rules = rules.alike(5, [50, pair, 500, 1000, 2000, 4000]);
        let (fair, wild) =
            (rules.clone().build().unwrap(), seated(rules, ["1w:1:1:1:1:1", "fair"]));
        let expected =
            Exhaustive { rules: &wild, need: 400, known: HashMap::new() }.roll(0, Hand::first(5));
        assert_near(Banker::solve(&wild).unwrap().expected_turn(), expected, 1e-9);

        let best = hotdice::best_dice(&fair, wild.named_dice(0), 2, &Options::new()).unwrap();
        let with_wild = best.sets.iter().find(|set| set.dice[0].is_wild()).unwrap();
        assert_near(with_wild.expected_turn, expected, 1e-9);
        assert_eq!(fair.step(), 50);
    }
}

#[test]
#[ignore = "a long cross-check"]
fn the_solver_agrees_with_the_game_played_out_under_random_dice_and_house_rules() {
    for seed in 0..12 {
        assert_agrees_everywhere(&with_random_dice(
            &random_house_rules(seed, 2 + seed as i64 % 2),
            seed,
            3,
        ));
    }
}

#[test]
#[ignore = "a long cross-check"]
fn match_ups_and_best_responses_agree_with_the_game_played_out() {
    let options = Options::new();
    // It names faces alone, as a policy written for fair dice does.
    let least = ByTurn::new(|turn: &Turn| match turn.keeps()[turn.keeps().len() - 1] {
        keep if turn.can_bank(keep) && turn.total_after(keep) > 2 => Move::bank(keep.dice()),
        keep => Move::roll(keep.dice()),
    });
    for seed in 20..29 {
        let rules = with_random_dice(&random_house_rules(seed, 4), seed, 3);
        let (perfect, expert) = (solve(&rules), ByTurn::expert(&Banker::solve(&rules).unwrap()));
        let policies: [&dyn Policy; 6] =
            [&perfect, &ByTurn::bank_at(3), &expert, &least, &Chaser, &perfect];
        let [first, second] = [0, 1].map(|offset| policies[seed as usize % 5 + offset]);
        let opener_wins = |opener, seats| PlayedOut::opened_by(opener, &rules, seats).values[0];
        let matchup = hotdice::versus(&rules, first, second, &options).unwrap();
        assert_near(matchup.opening, opener_wins(0, [Some(first), Some(second)]), 1e-8);
        assert_near(matchup.answering, 1.0 - opener_wins(1, [Some(first), Some(second)]), 1e-8);
        let response = hotdice::best_response(&rules, second, &options).unwrap().matchup;
        assert_near(response.answering, 1.0 - opener_wins(1, [None, Some(second)]), 1e-8);

        let mistakes = hotdice::mistakes(&rules, first, second, 10_000, &options).unwrap();
        let cost: f64 = mistakes.iter().map(strategy::Mistake::cost).sum();
        let within = if mistakes.len() < 10_000 { 1e-7 } else { 1e-3 };
        assert_near(cost, response.mean() - matchup.mean(), within);
    }
}

#[test]
#[ignore = "a long cross-check"]
fn every_level_wins_as_often_as_it_is_graded_to() {
    let lists = ["2 weighted, devils head", "3 odd"];
    for rules in [kingdom_come(1000, lists), seated(Rules::builder().goal(500), ["grimy", "2 pie"])]
    {
        let (solvers, options) = (Solvers::new(rules.clone()), Options::new());
        let rows =
            [([Level::Relaxed, Level::Perfect], 500), ([Level::Careful, Level::Bank(350)], 20_000)];
        for (levels, games) in rows {
            let [a, b] = levels.map(|level| solvers.policy(level, &options).unwrap());
            let exact = hotdice::versus(&rules, &*a, &*b, &options).unwrap().mean();
            let tally =
                hotdice::simulate(&rules, &[&*a, &*b], Study::new(games, 7), &options).unwrap();
            // Four standard errors.
            assert_near(tally.win_rate(0), exact, 2.0 / (games as f64).sqrt());
        }
    }
}

#[test]
fn dice_of_equal_weights_give_the_results_of_fair_ones() {
    let (fair, options) = (Rules::builder().goal(1000), Options::new());
    let named = seated(fair.clone(), ["3 ordinary, 3 7:7:7:7:7:7", "molar"]);
    let [fair, named] = [fair.build().unwrap(), named].map(|rules| {
        let expert = ByTurn::expert(&Banker::solve(&rules).unwrap());
        let tally =
            hotdice::simulate(&rules, &[&expert, &ByTurn::relaxed()], Study::new(300, 5), &options);
        (Banker::solve(&rules).unwrap().expected_turn(), solve(&rules).to_csv(), tally)
    });
    assert!(fair == named);
}

#[test]
fn dice_that_never_bust_win_at_once_and_a_policy_that_never_stops_is_refused() {
    let (rules, options) = (kingdom_come(2000, ["6 1:0:0:0:1:0", "fair"]), Options::new());
    assert_near(solve(&rules).first_player_wins(), 1.0, 1e-12);
    assert_near(Banker::solve(&rules).unwrap().expected_turn(), 2000.0, 1e-9);
    let greedy = |now: &Decision| Move::roll(now.best_keep().dice());
    assert_eq!(hotdice::turn_outcomes(&rules, &greedy, &Options::new()), Err(Error::Endless));
    let played = hotdice::simulate(&rules, &[&greedy, &greedy], Study::new(1, 1), &options);
    assert_eq!(played, Err(Error::Endless));
}

#[test]
fn two_sets_of_dice_have_two_tables_which_travel_as_bytes() {
    let rules = kingdom_come(500, ["odd", "even"]);
    let bytes = Solution::solve(&rules, &Options::new().threads(3)).unwrap().to_bytes().unwrap();
    assert!(bytes == solve(&rules).to_bytes().unwrap());
    let csv = Solution::from_bytes(&rules, &bytes).unwrap().to_csv();
    assert_eq!(
        (csv.lines().next(), csv.lines().count()),
        (Some("me,opponent,win_chance,mover"), 201)
    );
    let other = Solution::from_bytes(&kingdom_come(500, ["even", "odd"]), &bytes);
    assert_eq!(other.err(), Some(Error::OtherRules));
}

#[test]
fn a_policy_solved_for_other_dice_still_plays_legally() {
    let solved_for = Rules::builder().dice(5).goal(500).build().unwrap();
    let game = Game::new(kingdom_come(4000, ["odd, even, pie", "fair"]), 2).unwrap();
    let roll = Dice::read_placed("111552", Hand::first(6)).unwrap();
    let decision = Decision::after_roll(&game, 0, roll).unwrap();
    assert!(decision.check(solve(&solved_for).decide(&decision)).is_ok());
}
