//! Rules that are accepted survive both written forms, and give the solvers true chances.
#![no_main]

use pushluck::Options;
use pushluck::hotdice::{Banker, Rules, Solution};
use pushluck_fuzz::{assert_plain, through_json};

libfuzzer_sys::fuzz_target!(|file: &str| {
    let rules = match Rules::from_toml(file) {
        Ok(rules) => rules,
        Err(error) => return assert_plain(error),
    };
    assert_eq!(Rules::from_toml(&rules.to_toml()).as_ref(), Ok(&rules));
    assert_eq!(through_json(&rules), rules);
    if rules.fair_dice().graph().longest() > 200 {
        return;
    }
    let banker = Banker::solve(&rules).unwrap();
    // A player who has yet to open pays no penalty, and may do better for it.
    let (has_penalty, most) = (rules.penalty().is_some(), banker.expected_turn() * (1.0 + 1e-12));
    assert!(has_penalty || banker.expected_opening_turn() <= most);
    if Solution::size(&rules)
        .is_ok_and(|size| size.steps <= 8 || rules.turns().is_some() && size.time.as_millis() < 5)
    {
        let solution = Solution::solve(&rules, &Options::new()).unwrap();
        assert!(
            solution.residual() < if has_penalty { 1e-6 } else { 1e-10 }
                && (0.0..=1.0).contains(&solution.first_player_wins())
        );
    }
});
