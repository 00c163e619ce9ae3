//! Solving each house rule to 10,000, as a multiple of `classic` in the same run.
//!
//! The longest solves are too slow for criterion's ten samples. Where no figure is published, the
//! answer is checked by grading the solution against itself, which follows its moves forwards.

use std::time::Instant;

use pushluck::Options;
use pushluck::hotdice::{self, Combo, Ending, HotDice, Keeping, Preset, Rules, Solution};

/// The best time of a few solves, and the solution.
fn timed(rules: &Rules) -> (f64, Solution) {
    let mut best = f64::INFINITY;
    let begun = Instant::now();
    loop {
        let start = Instant::now();
        let solution = Solution::solve(rules, &Options::new()).unwrap();
        best = best.min(start.elapsed().as_secs_f64());
        if begun.elapsed().as_secs() >= 3 {
            return (best, solution);
        }
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let is_other_filter = |word: &String| !word.starts_with('-') && !"house-rules".contains(word);
    if !arguments.contains(&"--bench".into()) || arguments.iter().any(is_other_filter) {
        return;
    }
    let classic = Rules::builder;
    let rows = [
        ("classic", classic(), Some((0.531_631_626_857, 1e-10))),
        ("must-roll", classic().hot_dice(HotDice::MustRoll), None),
        ("keep all", classic().keeping(Keeping::All), None),
        ("full house", classic().combo(Combo::FullHouse, 1500), None),
        ("no score", classic().no_score(500), None),
        ("equal-turns", classic().ending(Ending::EqualTurns), None),
        ("exact", classic().ending(Ending::Exact), None),
        ("piggyback", classic().piggyback(true), None),
        // Matt Busche published 53.487%.
        ("facebook", Preset::Facebook.rules().to_builder(), Some((0.534_870, 5e-7))),
        ("zilch", Preset::Zilch.rules().to_builder(), None),
    ];
    let mut unit = None;
    for (name, rules, published) in rows {
        let rules = rules.build().unwrap();
        let (seconds, solution) = timed(&rules);
        let (expected, within) = published.unwrap_or_else(|| {
            let graded = hotdice::versus(&rules, &solution, &solution, &Options::new().threads(2));
            (graded.unwrap().opening, if rules.penalty().is_some() { 1e-8 } else { 1e-9 })
        });
        let (found, times) = (solution.first_player_wins(), seconds / *unit.get_or_insert(seconds));
        assert!((found - expected).abs() <= within, "{name}: {found} is not {expected}");
        let megabytes = Solution::size(&rules).unwrap().bytes as f64 / 1e6;
        println!("{name:12} {found:.9} {seconds:6.2} s {times:5.1}× {megabytes:6.1} MB of tables");
    }
}
