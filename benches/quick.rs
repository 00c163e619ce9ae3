//! Quick tables: how long they take, and what they give up against the exact table.

mod timed;

use pushluck::hotdice::{ByTurn, Die, Preset, Rules, Solution, Solvers, sampled_gap};
use pushluck::{Options, Study};
use timed::{is_chosen, timed};

const GAMES: u64 = 2000;

/// The wins in 100 games that the quick table and `expert` give up, each with its 95% margin.
fn given_up(rules: Rules) -> [(f64, f64); 2] {
    let (solvers, options) = (Solvers::new(rules), Options::new().threads(2));
    let (exact, study) = (solvers.solution(&options).unwrap(), Study::new(GAMES, 1));
    let quick = solvers.quick(&options).unwrap();
    let expert = ByTurn::expert(solvers.banker(&options).unwrap());
    [
        sampled_gap(exact, |_| Box::new(quick.clone()), study, &options).unwrap(),
        sampled_gap(exact, |_| Box::new(expert.clone()), study, &options).unwrap(),
    ]
    .map(|sampled| (100.0 * sampled.gap, 100.0 * (sampled.interval95[1] - sampled.gap)))
}

fn main() {
    let (zilch, named) = (|| Preset::Zilch.builder(), Die::read_list("Weighted, Odd, Lucky"));
    // The goal is where the exact table is within reach.
    let rows = [
        ("zilch", zilch(), 10_000),
        ("facebook", Preset::Facebook.builder(), 10_000),
        ("piggyback", Rules::builder().piggyback(true), 10_000),
        ("zilch, piggyback", zilch().piggyback(true), 4000),
        ("zilch, three dice", zilch().seat_dice(0, named.unwrap()), 2000),
    ];
    let (options, mut unit) = (Options::new(), None);
    for (name, rules, goal) in rows {
        if !is_chosen(&format!("quick {name}")) {
            continue;
        }
        let (whole, shorter) = (rules.clone().build().unwrap(), rules.goal(goal).build().unwrap());
        let (seconds, _) = timed(|| Solvers::new(whole.clone()).quick(&options).unwrap().clone());
        let classic = || timed(|| Solution::solve(&Rules::classic(), &options).unwrap()).0;
        let solves = seconds / *unit.get_or_insert_with(classic);
        let [(quick, margin), (expert, expert_margin)] = given_up(shorter);
        let most = if whole.piggyback() { expert / 2.0 } else { 0.1 };
        assert!(quick + margin < most, "{name} gives up {quick}");
        println!(
            "{name:18} {seconds:.3} s, {solves:.1} solves of classic. To {goal}, it gives up \
             {quick:.4} ± {margin:.4}, and expert {expert:.2} ± {expert_margin:.2}"
        );
    }
}
