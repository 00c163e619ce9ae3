//! The odds of one turn, whatever the score.

use pig_core::{Position, Rules};

use super::roll::Roll;
use crate::Error;

const MOST_NEEDED: usize = 1_000_000;

/// The chance of this many rolls in a row that all score.
pub fn survive_chance(rules: Rules, rolls: u32) -> f64 {
    let roll = Roll::of(rules);
    (1.0 - (roll.bust + roll.wipe_out) / roll.all).powf(rolls.into())
}

/// The points that one more roll adds on average to this turn total, ignoring the goal and any
/// banked score that a wipe-out would take.
pub fn expected_gain(rules: Rules, turn_total: u32) -> f64 {
    Roll::of(rules).gain(0, turn_total)
}

/// The same in a position, with its banked score.
pub fn expected_gain_at(position: &Position) -> f64 {
    Roll::of(position.rules()).gain(position.me(), position.turn_total())
}

impl Roll {
    pub(super) fn gain(&self, score: u32, turn_total: u32) -> f64 {
        let added: f64 = self.adds.iter().map(|&(points, weight)| points as f64 * weight).sum();
        let at_risk = (self.bust + self.wipe_out) * f64::from(turn_total);
        (added - at_risk - self.wipe_out * f64::from(score)) / self.all
    }

    /// By the points needed, up to `need`, the chance of making them in one turn.
    pub(super) fn reach_chances(&self, need: usize) -> Vec<f64> {
        // Arithmetic on numbers too small to be normal is slow, and they are as good as 0.
        self.by_need(need, 1.0, |after| {
            Some(after / self.all).filter(|p| p.is_normal()).unwrap_or(0.0)
        })
    }

    /// Solves a recurrence over the points needed. The value is `done` when none are needed.
    /// Otherwise it follows from the weighted sum of the values after each roll that scores.
    fn by_need(&self, need: usize, done: f64, rule: impl Fn(f64) -> f64) -> Vec<f64> {
        let mut values = vec![done; need + self.longest() + 1];
        for place in (0..need).rev() {
            values[place] = rule(self.weigh(0.0, &values[place..]));
        }
        values[..=need].iter().rev().copied().collect()
    }
}

/// The chance of making at least `need` more points in this turn, up to 1,000,000, by never
/// holding.
pub fn reach_chance(rules: Rules, need: u32) -> Result<f64, Error> {
    let need = checked(need)?;
    Ok(Roll::of(rules).reach_chances(need)[need])
}

/// The mean number of safe rolls that it takes to make at least `need` points, up to 1,000,000.
pub fn mean_rolls(rules: Rules, need: u32) -> Result<f64, Error> {
    let (need, roll) = (checked(need)?, Roll::of(rules));
    Ok(roll.by_need(need, 0.0, |after| 1.0 + after / (roll.all - roll.bust - roll.wipe_out))[need])
}

fn checked(need: u32) -> Result<usize, Error> {
    let need = need as usize;
    Error::check_size("the number of points needed", need, MOST_NEEDED, "ask about fewer")
        .map(|()| need)
}

/// The turn's expected points after one more roll and then play for points, ignoring the goal.
pub fn points_after_rolling(position: &Position) -> f64 {
    let (roll, total) = (Roll::of(position.rules()), position.turn_total());
    // The gain falls in a straight line as the total rises.
    let [gain, next] = [total, total + 1].map(|it| roll.gain(position.me(), it));
    let pays = ((gain / (gain - next)).ceil() as usize).min(MOST_NEEDED);
    let mut values = Vec::from_iter((total..).map(f64::from).take(pays.max(1) + roll.longest()));
    for place in (0..pays.max(1)).rev() {
        let wiped_out = -roll.wipe_out * f64::from(position.me());
        values[place] = roll.weigh(wiped_out, &values[place..]) / roll.all;
    }
    values[0]
}
