use std::fmt;

use text::{Grouped, count};

use crate::Points;

/// The previous player's bank. The next player may start from it instead of rolling afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Piggyback {
    /// The turn total to start with.
    pub turn_total: Points,
    /// The dice that must then be rolled.
    pub dice: usize,
}

impl Piggyback {
    /// An offer of this turn total, with this many dice to roll.
    pub fn new(turn_total: Points, dice: usize) -> Self {
        Self { turn_total, dice }
    }
}

/// Reads `350 with 2 dice`.
impl fmt::Display for Piggyback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} with {}", Grouped(self.turn_total), count(self.dice, "die", "dice"))
    }
}
