use std::fmt;

use crate::Action;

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
