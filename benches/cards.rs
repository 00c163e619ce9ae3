//! Fitting and grading a card, beside one solve of its rules.

mod timed;

use pushluck::Options;
use pushluck::hotdice::{self, Card, Preset, Solution, Solvers};
use timed::{is_chosen, timed};

fn main() {
    // The gap to beat is that of Busche and Neller's method, and then one game in 100.
    for (name, preset, most) in [
        ("minimal", Preset::Minimal, 0.00888),
        ("classic", Preset::Classic, 0.01),
        ("farkle", Preset::Farkle, 0.01),
    ] {
        if !is_chosen(&format!("cards {name}")) {
            continue;
        }
        let (rules, options) = (preset.builder().build().unwrap(), Options::new());
        let (solve, perfect) = timed(|| Solution::solve(&rules, &options).unwrap());
        let (fit, card) = timed(|| Card::fit(&Solvers::new(rules.clone()), &options).unwrap());
        let gap = |policy: &dyn hotdice::Policy| {
            0.5 - hotdice::versus(&rules, policy, &perfect, &options).unwrap().mean()
        };
        let (grade, own) = timed(|| gap(&card));
        let expert =
            gap(&*Solvers::new(rules.clone()).policy(hotdice::Level::Expert, &options).unwrap());
        assert!(own < expert.min(most), "{name}: {own}");
        println!(
            "{name:8} gap {:.3}% (expert {:.3}%), fitted in {:.1} solves, graded in {:.1}",
            100.0 * own,
            100.0 * expert,
            fit / solve,
            grade / solve
        );
    }
}
