//! One roll, as the solvers weigh it.

use pig_core::{Effect, Rules};

use super::Values;
use crate::solver::Layout;

/// The weights of a roll's outcomes.
#[derive(Clone, Debug)]
pub(super) struct Roll {
    /// The points that it can add, ascending.
    pub(super) adds: Vec<(usize, f64)>,
    pub(super) bust: f64,
    pub(super) wipe_out: f64,
    pub(super) all: f64,
    goal: usize,
}

impl Roll {
    pub(super) fn of(rules: Rules) -> Self {
        let goal = rules.goal() as usize;
        let mut roll = Self { adds: Vec::new(), bust: 0.0, wipe_out: 0.0, all: 0.0, goal };
        for (effect, weight) in rules.outcomes() {
            roll.all += f64::from(weight);
            match effect {
                Effect::Add(points) => roll.adds.push((points as usize, weight.into())),
                Effect::Bust => roll.bust = weight.into(),
                Effect::WipeOut => roll.wipe_out = weight.into(),
            }
        }
        roll
    }

    pub(super) fn longest(&self) -> usize {
        self.adds.last().map_or(0, |&(points, _)| points)
    }

    pub(super) fn layout(&self) -> Layout {
        Layout { has_wipe_outs: self.wipe_out > 0.0, ..Layout::plain(self.goal) }
    }

    /// `base`, plus the weighted sum of what the points lead to. `values` starts at the total in hand.
    #[inline]
    pub(super) fn weigh(&self, base: f64, values: &[f64]) -> f64 {
        self.adds.iter().rfold(base, |sum, &(points, weight)| sum + weight * values[points])
    }

    /// The values through a turn from the score `me`, at each total from `lowest` up to the goal.
    /// `passed` is what passing the turn on a score is worth, and `won` what the goal is.
    pub(super) fn turn(
        &self,
        me: usize,
        lowest: usize,
        won: f64,
        passed: impl Fn(usize) -> f64,
    ) -> Vec<Values> {
        let len = self.goal - me - lowest;
        let lost = self.bust * passed(me) + self.wipe_out * passed(0);
        let mut best = vec![won; len + self.longest()];
        let mut turn = vec![Values { roll: 0.0, hold: None }; len];
        for (index, values) in turn.iter_mut().enumerate().rev() {
            let total = lowest + index;
            values.roll = self.weigh(lost, &best[index..]) / self.all;
            values.hold = (total > 0).then(|| passed(me + total));
            best[index] = values.best();
        }
        turn
    }
}
