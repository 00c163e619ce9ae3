//! The odds of one turn, whatever the score.

use pig_core::Rules;

use crate::Error;

const MOST_NEEDED: usize = 1_000_000;

/// The chance of this many rolls in a row with no 1.
pub fn survive_chance(rules: Rules, rolls: u32) -> f64 {
    (1.0 - 1.0 / f64::from(rules.sides())).powf(rolls.into())
}

/// The points that one more roll adds on average to this turn total, ignoring the goal.
pub fn expected_gain(rules: Rules, turn_total: u32) -> f64 {
    let sides = f64::from(rules.sides());
    (sides * (sides + 1.0) / 2.0 - 1.0 - f64::from(turn_total)) / sides
}

/// The chance of making at least `need` more points in this turn, up to 1,000,000, by never
/// holding.
pub fn reach_chance(rules: Rules, need: u32) -> Result<f64, Error> {
    let sides = f64::from(rules.sides());
    // Arithmetic on numbers too small to be normal is slow, and they are as good as 0.
    by_need(rules, need, 1.0, |after| Some(after / sides).filter(|p| p.is_normal()).unwrap_or(0.0))
}

/// The mean number of safe rolls that it takes to make at least `need` points, up to 1,000,000.
pub fn mean_rolls(rules: Rules, need: u32) -> Result<f64, Error> {
    by_need(rules, need, 0.0, |after| 1.0 + after / f64::from(rules.sides() - 1))
}

/// Solves a recurrence over the points needed. The value is `done` when none are needed. Otherwise
/// it follows from the sum of the values after each safe face.
fn by_need(rules: Rules, need: u32, done: f64, rule: impl Fn(f64) -> f64) -> Result<f64, Error> {
    let (need, sides) = (need as usize, rules.sides() as usize);
    Error::check_size("the number of points needed", need, MOST_NEEDED, "ask about fewer")?;
    let mut values = vec![done; sides];
    for start in 0..need {
        values.push(rule(values[start..start + sides - 1].iter().sum()));
    }
    Ok(values[values.len() - 1])
}
