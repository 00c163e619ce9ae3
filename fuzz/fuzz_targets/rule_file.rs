//! Rules that are accepted survive both written forms, and give the solvers true chances.
#![no_main]

use pushluck::Options;
use pushluck::hotdice::{Banker, Rules, Solution};
use pushluck_fuzz::{assert_plain, through_json};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let rules = match Rules::from_toml(file) {
        Ok(rules) => rules,
        Err(error) => return assert_plain(error),
    };
    assert_eq!(Rules::from_toml(rules.to_toml()).as_ref(), Ok(&rules));
    assert_eq!(through_json(&rules), rules);
    if rules.odds().best_gain() > 200 {
        return;
    }
    let banker = Banker::solve(&rules).unwrap();
    assert!(banker.expected_opening_turn() <= banker.expected_turn() * (1.0 + 1e-12));
    if Solution::size(&rules).is_ok_and(|size| size.steps <= 8) {
        let solution = Solution::solve(&rules, &Options::new()).unwrap();
        assert!(solution.residual() < 1e-10 && (0.0..=1.0).contains(&solution.first_player_wins()));
    }
});
