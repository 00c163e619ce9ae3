//! Two-player Hot Dice by plain value iteration over full positions. It takes the keeps of each
//! roll from the rules, and nothing else from the code under test. All points are in steps.

use std::collections::{BTreeMap, BTreeSet};

use dice_core::Dice;
use hotdice_core::{Ending, Rules};

/// A chance, and each keep's steps and dice left.
type Roll = (f64, Vec<(usize, usize)>);

pub(crate) struct BruteForce {
    rules: Rules,
    pub(crate) goal: usize,
    /// By number of dice.
    rolls: Vec<Vec<Roll>>,
    /// The best chance of adding so many steps, with so many dice.
    reach: Vec<[f64; 7]>,
    /// No player rolls on with this turn total: a last turn beats it 1 time in 1,000,000.
    cap: usize,
    /// The worth of rolling: by the two scores, the turn total and the number of dice.
    pub(crate) roll: Vec<Vec<Vec<[f64; 7]>>>,
}

impl BruteForce {
    pub(crate) fn solve(rules: &Rules) -> Self {
        let goal = steps(rules, rules.goal());
        let rolls = (0..=rules.dice()).map(|dice| rolls(rules, dice)).collect();
        let mut game =
            Self { rules: rules.clone(), goal, rolls, reach: vec![[1.0; 7]], cap: 0, roll: vec![] };
        while rules.ending() == Ending::FinalRound && game.reach(game.reach.len() - 1) > 1e-6 {
            game.extend_reach();
        }
        game.cap = goal + game.least_bank(0) + game.reach.len();
        (0..game.cap + 200).for_each(|_| game.extend_reach());
        game.roll = vec![vec![vec![[0.5; 7]; game.cap]; goal]; goal];
        for high in (0..goal).rev() {
            for low in (0..=high).rev() {
                while game.sweep(high, low).max(game.sweep(low, high)) > 1e-13 {}
            }
        }
        game
    }

    fn extend_reach(&mut self) {
        let (need, mut row) = (self.reach.len(), [0.0; 7]);
        for (dice, rolls) in self.rolls.iter().enumerate() {
            for (chance, keeps) in rolls {
                let after =
                    keeps.iter().map(|&(gain, left)| self.reach[need - gain.min(need)][left]);
                row[dice] += chance * after.fold(0.0, f64::max);
            }
        }
        self.reach.push(row);
    }

    fn reach(&self, need: usize) -> f64 {
        self.reach[need][self.rules.dice()]
    }

    fn least_bank(&self, score: usize) -> usize {
        let opening = if score == 0 { self.rules.opening() } else { 0 };
        steps(&self.rules, opening.max(self.rules.minimum_bank()).max(1))
    }

    /// The mover's chance once the turn has passed, with these scores.
    fn passed(&self, me: usize, opponent: usize) -> f64 {
        if me < self.goal {
            1.0 - self.roll[opponent][me][0][self.rules.dice()]
        } else if self.rules.ending() == Ending::FinalRound {
            // A tie goes to the player who got there first.
            1.0 - self.reach((me + 1 - opponent).max(self.least_bank(opponent)))
        } else {
            1.0
        }
    }

    pub(crate) fn bank(&self, me: usize, opponent: usize, total: usize) -> Option<f64> {
        (total >= self.least_bank(me)).then(|| self.passed(me + total, opponent))
    }

    /// Values every roll in one turn anew, and returns how far the turn's worth moved.
    fn sweep(&mut self, me: usize, opponent: usize) -> f64 {
        let (bust, mut turn) = (self.passed(me, opponent), vec![[0.0; 7]; self.cap]);
        let bank = |total| self.bank(me, opponent, total).unwrap_or(0.0);
        let mut best: Vec<_> = (0..self.cap + 100).map(|total| [bank(total); 7]).collect();
        for total in (0..self.cap).rev() {
            for dice in 1..=self.rules.dice() {
                for (chance, keeps) in &self.rolls[dice] {
                    let after = keeps.iter().map(|&(gain, left)| best[total + gain][left]);
                    turn[total][dice] += chance * after.reduce(f64::max).unwrap_or(bust);
                }
                best[total][dice] = best[total][dice].max(turn[total][dice]);
            }
        }
        let before = std::mem::replace(&mut self.roll[me][opponent], turn);
        (before[0][self.rules.dice()] - self.roll[me][opponent][0][self.rules.dice()]).abs()
    }
}

fn steps(rules: &Rules, points: i64) -> usize {
    ((points + rules.step() - 1) / rules.step()) as usize
}

/// All 6ⁿ rolls, counted by what they offer.
fn rolls(rules: &Rules, dice: usize) -> Vec<Roll> {
    let (all, mut counted) = (6_usize.pow(dice as u32), BTreeMap::new());
    for code in 0..all {
        let roll = Dice::new((0..dice as u32).map(|die| (code / 6_usize.pow(die) % 6 + 1) as u8));
        let keeps = rules.keeps(roll.unwrap()).iter().map(|keep| match dice - keep.dice().len() {
            0 => (steps(rules, keep.points()), rules.dice()),
            left => (steps(rules, keep.points()), left),
        });
        *counted.entry(keeps.collect::<BTreeSet<_>>()).or_insert(0.0) += 1.0;
    }
    counted.into_iter().map(|(keeps, ways)| (ways / all as f64, Vec::from_iter(keeps))).collect()
}
