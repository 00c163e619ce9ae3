//! The Hot Dice solver beside a plain scalar one.
//!
//! The plain one has the same table, merged rolls, horizon and secant steps, so the ratio shows
//! what the vectors, the pruning and the first guesses gain.

mod timed;

use pushluck::Options;
use pushluck::hotdice::{Reach, Rules, Solution};
use timed::{is_chosen, timed};

/// Classic Hot Dice, in steps.
struct Scalar {
    rules: Rules,
    goal: usize,
    last_turn: Reach,
    /// The chance of winning at the start of a turn, by the mover's score and the opponent's.
    wins: Vec<Vec<f64>>,
}

impl Scalar {
    fn first_player_wins(rules: Rules) -> f64 {
        let (goal, last_turn) =
            (rules.steps(rules.goal()), Reach::new(rules.fair_dice().graph(), usize::MAX, 1e-18));
        let mut game = Self { rules, goal, last_turn, wins: vec![vec![0.5; goal + 1]; goal + 1] };
        for high in (0..goal).rev() {
            for low in (0..=high).rev() {
                (game.wins[high][low], game.wins[low][high]) = game.settle(high, low);
            }
        }
        game.wins[0][0]
    }

    fn settle(&self, high: usize, low: usize) -> (f64, f64) {
        let (mut estimate, mut last) = (self.wins[high + 1][low + 1], None);
        loop {
            let reply = self.turn(low, high, 1.0 - estimate);
            let gap = self.turn(high, low, 1.0 - reply) - estimate;
            if gap.abs() < 1e-11 {
                return (estimate + gap, reply);
            }
            let slope = last.map_or(1.0, |(before, its_gap)| (its_gap - gap) / (estimate - before));
            last = Some((estimate, gap));
            estimate += gap / slope;
        }
    }

    fn turn(&self, me: usize, opponent: usize, bust: f64) -> f64 {
        let (dice, nodes) = (self.rules.fair_dice(), self.rules.fair_dice().graph().nodes());
        let bank = |total: usize| match me + total {
            score if score < self.goal => 1.0 - self.wins[opponent][score],
            score => 1.0 - self.last_turn.chance(score + 1 - opponent, 5),
        };
        let mut horizon = self.goal - me;
        while bank(horizon) < 1.0 - dice.bust(dice.all()) * (1.0 - bust) {
            horizon += 1;
        }
        let mut best: Vec<_> =
            (0..horizon + dice.graph().longest()).map(|at| [bank(at); 6]).collect();
        best[0] = [0.0; 6];
        for total in (0..horizon).rev() {
            for (index, node) in nodes.iter().enumerate() {
                let scoring = node.mean_of_best(|gain| best[total + gain.steps][gain.node]);
                best[total][index] = best[total][index].max(node.bust * bust + scoring);
            }
        }
        best[0][5]
    }
}

fn seconds(solve: impl Fn() -> f64) -> f64 {
    let (seconds, found) = timed(solve);
    assert!((found - 0.531631626857).abs() < 1e-10, "{found}");
    seconds
}

fn main() {
    if !is_chosen("scalar") {
        return;
    }
    let ours = || Solution::solve(&Rules::classic(), &Options::new()).unwrap().first_player_wins();
    let before = seconds(ours);
    let scalar = seconds(|| Scalar::first_player_wins(Rules::classic()));
    let ours = (before + seconds(ours)) / 2.0;
    println!("hotdice 10,000: scalar {scalar:.1} s, ours {ours:.3} s, {:.0}×", scalar / ours);
}
