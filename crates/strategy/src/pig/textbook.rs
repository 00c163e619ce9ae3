use pig_core::{Position, Rules};

use super::Values;
use super::roll::Roll;
use crate::{Error, Options};

/// Pig solved by value iteration over every position, one sum of scores at a time, as in Neller
/// and Presser's paper. It is the reference for [`Solution`](super::Solution), and far slower.
#[derive(Clone, Debug)]
pub struct Textbook {
    rules: Rules,
    roll: Roll,
    /// By the mover's score, the opponent's score and the turn total.
    wins: Vec<Vec<Vec<f64>>>,
    residual: f64,
}

impl Textbook {
    /// Iterates until no value moves by 1e-13. The goal may be at most 400.
    pub fn solve(rules: Rules, options: &Options) -> Result<Self, Error> {
        let goal = rules.goal() as usize;
        Error::check_size("the goal", goal, 400, "use the fast solver")?;
        let wins = (0..goal).map(|me| vec![vec![0.0; goal - me]; goal]).collect();
        let mut solved = Self { rules, roll: Roll::of(rules), wins, residual: 0.0 };
        loop {
            let mut first_change: f64 = 0.0;
            solved.residual = 0.0;
            for sum in (0..2 * goal - 1).rev() {
                let mut change = solved.iterate(sum);
                first_change = first_change.max(change);
                while change >= 1e-13 {
                    change = solved.iterate(sum);
                }
                solved.residual = solved.residual.max(change);
                options.report(1.0 - sum as f64 / (2 * goal - 1) as f64)?;
            }
            // A wipe-out leads to a lower sum, so all the sums must then be done again.
            if solved.roll.wipe_out == 0.0 || first_change < 1e-12 {
                return Ok(solved);
            }
        }
    }

    /// Updates every position with this sum of scores, and returns the largest change.
    fn iterate(&mut self, sum: usize) -> f64 {
        let goal = self.wins.len();
        let mut change: f64 = 0.0;
        for me in sum.saturating_sub(goal - 1)..goal.min(sum + 1) {
            for turn in (0..goal - me).rev() {
                let best = self.moves(me, sum - me, turn).best();
                let old = std::mem::replace(&mut self.wins[me][sum - me][turn], best);
                change = change.max((best - old).abs());
            }
        }
        change
    }

    fn moves(&self, me: usize, opponent: usize, turn: usize) -> Values {
        let Roll { adds, bust, wipe_out, all, .. } = &self.roll;
        let after = |points| self.wins[me][opponent].get(turn + points).copied().unwrap_or(1.0);
        let pass = |score: usize| 1.0 - self.wins[opponent][score][0];
        let added: f64 = adds.iter().map(|&(points, weight)| weight * after(points)).sum();
        let roll = (bust * pass(me) + wipe_out * pass(0) + added) / all;
        Values { roll, hold: (turn > 0).then(|| pass(me + turn)) }
    }

    /// The chance that the player who opens wins.
    pub fn first_player_wins(&self) -> f64 {
        self.wins[0][0][0]
    }

    /// The largest change in the last iteration of any sum.
    pub fn residual(&self) -> f64 {
        self.residual
    }

    /// The mover's chance of winning after each move.
    pub fn values(&self, position: &Position) -> Result<Values, Error> {
        if position.rules() != self.rules {
            return Err(Error::OtherRules);
        }
        let (me, opponent) = (position.me() as usize, position.opponent() as usize);
        Ok(self.moves(me, opponent, position.turn_total() as usize))
    }
}
