//! The best move, with its reasons in words.

mod hotdice;
mod objective;
mod owned_decision;
mod pig;
mod piggyback;
mod reasons;

use std::fmt;

pub use hotdice::HotDiceAdvice;
pub use objective::Objective;
pub use pig::PigAdvice;
pub(crate) use pig::{
    critique_by_points as pig_critique_by_points, hint_by_points as pig_hint_by_points,
    move_by_points as pig_move_by_points,
};
pub use piggyback::PiggybackAdvice;
pub(crate) use reasons::exact_need;

use text::Percent;

use crate::Command;

/// A tutor speaks up about a move that gives up this much chance of winning.
const COSTLY_CHANCE: f64 = 0.005;
/// Going by points, it speaks up about one that gives up this share of the turn's expected points.
const COSTLY_SHARE: f64 = 0.1;

/// Advice in words. It displays as the headline and then one reason a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Hint {
    /// The best command.
    pub command: Command,
    /// The best move and its value, in a sentence.
    pub headline: String,
    /// Why, a sentence each, with the weightiest first.
    pub reasons: Vec<String>,
}

impl Hint {
    pub(crate) fn bust(roll: dice_core::Dice) -> Self {
        let headline = format!("{roll} is a bust, and the turn is over.");
        Self { command: Command::Turn(0), headline, reasons: Vec::new() }
    }

    pub(crate) fn just_roll() -> Self {
        let reasons = vec!["There is nothing to decide until the dice have fallen.".into()];
        Self { command: Command::Roll, headline: "Roll.".into(), reasons }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline)?;
        self.reasons.iter().try_for_each(|reason| write!(f, "\n{reason}"))
    }
}

/// A difference between two chances, in percentage points.
fn chance_gap(gap: f64) -> String {
    format!("{:.2}", Percent(gap.max(0.0)))
}
