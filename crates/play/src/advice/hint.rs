use std::fmt;

use text::Percent;

use crate::Action;

/// A tutor speaks up about a move that gives up this much chance of winning.
pub(super) const COSTLY_CHANCE: f64 = 0.005;
/// Going by points, it speaks up about one that gives up this share of the turn's expected points.
pub(super) const COSTLY_SHARE: f64 = 0.1;

/// Advice in words. It displays as the headline and then one reason a line.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Hint {
    /// The best move, or `None` if that is to roll.
    pub best: Option<Action>,
    /// The best move and its value, in a sentence.
    pub headline: String,
    /// Why, a sentence each, with the weightiest first.
    pub reasons: Vec<String>,
}

impl Hint {
    pub(crate) fn bust(roll: dice_core::Dice) -> Self {
        let headline = format!("{roll} is a bust, and the turn is over.");
        Self { best: Some(Action::Turn(0)), headline, reasons: Vec::new() }
    }

    pub(crate) fn just_roll() -> Self {
        let reasons = vec!["There is nothing to decide until the dice have fallen.".into()];
        Self { best: None, headline: "Roll.".into(), reasons }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline)?;
        self.reasons.iter().try_for_each(|reason| write!(f, "\n{reason}"))
    }
}

/// A difference between two chances, in percentage points.
pub(super) fn chance_gap(gap: f64) -> String {
    format!("{:.2}", Percent(gap.max(0.0)))
}
