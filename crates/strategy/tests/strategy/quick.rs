//! The quick table, held to the exact one, and the cache of exact ones.

use std::collections::HashMap;
use std::io::{self, Cursor, Read, Write};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use hotdice_core::{Decision, Die, Ending, Game, Penalty, Preset, Rules, RulesBuilder};
use strategy::hotdice::{ByTurn, Policy, Solution, Solvers, sampled_gap};
use strategy::{Cache, Error, Options, Size, Study};

fn solvers(rules: RulesBuilder) -> Solvers {
    Solvers::new(rules.build().unwrap())
}

/// The wins in 100 games that the quick table and `expert` give up against perfect play.
fn given_up(rules: RulesBuilder) -> [f64; 2] {
    let (solvers, options) = (solvers(rules), Options::new());
    let (quick, expert) =
        (solvers.quick(&options).unwrap(), ByTurn::expert(solvers.banker(&options).unwrap()));
    let (perfect, study) = (solvers.solution(&options).unwrap(), Study::new(150, 1));
    let gaps = [
        sampled_gap(perfect, |_| Box::new(quick.clone()), study, &options),
        sampled_gap(perfect, |_| Box::new(expert.clone()), study, &options),
    ];
    gaps.map(|sampled| 100.0 * sampled.unwrap().gap)
}

#[test]
fn with_a_penalty_it_gives_up_under_a_tenth_of_a_game_in_100() {
    let short =
        |preset: Preset| preset.builder().goal(2000).penalty(Penalty::new(500, 3).down_to(-500));
    let rows = [
        short(Preset::Zilch),
        short(Preset::Zilch).ending(Ending::EqualTurns),
        short(Preset::Facebook).opening(500),
        short(Preset::Facebook).ending(Ending::Exact),
        short(Preset::Facebook).seat_dice(0, Die::read_list("2 weighted").unwrap()),
    ];
    for rules in rows {
        let [quick, expert] = given_up(rules.clone());
        assert!(quick < 0.1 && expert > 0.5, "{quick} and {expert} under {rules:?}");
    }
}

#[test]
fn with_piggybacks_it_gives_up_under_half_of_what_expert_does() {
    let [quick, expert] = given_up(Rules::builder().goal(3000).piggyback(true));
    assert!(quick < expert / 2.0, "{quick} and {expert}");
}

#[test]
fn it_is_near_the_published_chance_and_does_not_bank_into_the_last_turns() {
    let options = Options::new();
    let facebook = solvers(Preset::Facebook.builder());
    let start = Game::new(facebook.rules().clone(), 2).unwrap();
    let chances = facebook.quick(&options).unwrap().chances(&start).unwrap();
    assert!((chances[0] - 0.53487).abs() < 0.001, "{chances:?}");

    let zilch = solvers(Preset::Zilch.builder());
    let game = Game::from_scores(zilch.rules().clone(), &[9650, 9900, 9900], 0).unwrap();
    let decision = Decision::after_roll(&game, 200, "1534".parse().unwrap()).unwrap();
    assert_ne!(zilch.quick(&options).unwrap().decide(&decision).to_string(), "keep 1 5 and bank");
}

#[test]
fn it_serves_the_smallest_games_and_is_the_same_on_any_number_of_threads() {
    for (goal, opening) in [(50, 0), (100, 500), (150, 0), (3000, 500)] {
        let bytes = [1, 3].map(|threads| {
            let solvers = solvers(Preset::Zilch.builder().goal(goal).opening(opening));
            let quick = solvers.quick(&Options::new().threads(threads)).unwrap();
            let chances = quick.chances(&Game::new(solvers.rules().clone(), 2).unwrap()).unwrap();
            assert!(chances[0] > 0.2 && chances[0] < 1.0, "{chances:?} to {goal}");
            quick.to_bytes().unwrap()
        });
        assert_eq!(bytes[0], bytes[1]);
    }
}

#[test]
fn either_table_travels_as_bytes_to_its_own_rules_only() {
    let (rules, options) = (|| Rules::builder().goal(1000).piggyback(true), Options::new());
    let (here, there) = (solvers(rules()), solvers(rules()));
    let game = Game::from_scores(here.rules().clone(), &[300, 550], 0).unwrap();
    for patience in [Duration::ZERO, Duration::MAX] {
        let table = here.within(patience, &options).unwrap();
        let bytes = table.to_bytes().unwrap();
        assert_eq!(solvers(rules().goal(950)).load(&bytes), Err(Error::OtherRules));
        there.load(&bytes).unwrap();
        let loaded = there.solved().unwrap();
        assert_eq!(
            (loaded.is_quick(), loaded.chances(&game)),
            (patience.is_zero(), table.chances(&game))
        );
    }
}

#[derive(Clone, Default)]
struct InMemory(Arc<Mutex<HashMap<String, Vec<u8>>>>);

impl Cache for InMemory {
    fn load(&self, key: &str) -> Option<Box<dyn Read>> {
        Some(Box::new(Cursor::new(self.0.lock().unwrap().get(key)?.clone())))
    }

    fn store(&self, key: &str, _: Size, write: &dyn Fn(&mut dyn Write) -> io::Result<()>) {
        let mut bytes = Vec::new();
        write(&mut bytes).unwrap();
        self.0.lock().unwrap().insert(key.into(), bytes);
    }
}

#[test]
fn a_cached_table_is_not_solved_again_and_a_damaged_foreign_or_outdated_one_is() {
    let (cache, solves) = (InMemory::default(), Arc::new(Mutex::new(0)));
    let counted = Arc::clone(&solves);
    let options =
        Options::new().cache(cache.clone()).on_solve(move |_| *counted.lock().unwrap() += 1);
    let rules =
        || Preset::Facebook.builder().goal(1000).penalty(Penalty::new(500, 3).down_to(-1000));
    let solve =
        || Solution::solve(&rules().build().unwrap(), &options).unwrap().to_bytes().unwrap();
    let sound = solve();
    assert!(solve() == sound && *solves.lock().unwrap() == 1);
    assert!(!solvers(rules()).within(Duration::ZERO, &options).unwrap().is_quick());

    let flipped = |place: usize| {
        let mut bytes = sound.clone();
        bytes[place] ^= 1;
        bytes
    };
    let foreign = Solution::solve(&rules().minimum_bank(350).build().unwrap(), &Options::new());
    let quick = solvers(rules()).quick(&Options::new()).unwrap().to_bytes();
    // The mark's version, and the lowest bit of a chance.
    let (outdated, rotten) = (flipped("pushluck table ".len()), flipped(sound.len() - 8 * 300));
    let (cut, long) = (sound[..sound.len() / 2].to_vec(), [&sound[..], &[0]].concat());
    let unsound = [
        outdated,
        rotten,
        cut,
        long,
        Vec::new(),
        foreign.unwrap().to_bytes().unwrap(),
        quick.unwrap(),
    ];
    for (solved, bytes) in (2..).zip(unsound) {
        cache.0.lock().unwrap().values_mut().for_each(|kept| kept.clone_from(&bytes));
        assert!(solve() == sound && *solves.lock().unwrap() == solved);
    }
}

#[test]
fn a_table_that_is_never_looked_for_is_not_offered_to_the_cache() {
    let cache = InMemory::default();
    let rules = Rules::builder().goal(1000).build().unwrap();
    Solution::solve(&rules, &Options::new().cache(cache.clone())).unwrap();
    assert!(cache.0.lock().unwrap().is_empty());
}
