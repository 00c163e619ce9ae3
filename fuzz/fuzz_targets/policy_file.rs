//! A policy file that is accepted is written out as the same policy, and never beats `optimal`.
#![no_main]

use pushluck::Options;
use pushluck::pig::{HoldTable, Rules, Solution, versus};
use pushluck_fuzz::assert_plain;

libfuzzer_sys::fuzz_target!(|file: &str| {
    for goal in [1, 2, 3, 6] {
        let rules = Rules::STANDARD.with_goal(goal).unwrap().with_sides(2).unwrap();
        match HoldTable::from_csv(rules, file) {
            Err(error) => assert_plain(error),
            Ok(table) => {
                assert_eq!(HoldTable::from_csv(rules, &table.to_csv()).as_ref(), Ok(&table));
                let optimal = Solution::solve(rules, &Options::new()).unwrap();
                let matchup = versus(rules, &table, &optimal, &Options::new()).unwrap();
                assert!(matchup.mean() <= 0.5 + 1e-12);
            }
        }
    }
});
