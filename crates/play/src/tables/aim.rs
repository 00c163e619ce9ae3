use std::time::Duration;

use crate::Action;

/// Which tables a computer or a hint plays from. Each takes longer to solve than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Aim {
    Points,
    /// The first table for the win that can be had, which may be a quick one.
    Win,
    /// The exact table, unless that is too large.
    Exact,
}

impl Aim {
    /// For how long a move would wait for the exact table.
    pub(crate) fn patience(self) -> Duration {
        if self == Self::Exact { Duration::MAX } else { Duration::ZERO }
    }
}

/// The move that a player chose, beside the best one. `None` stands for a roll.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The move made.
    pub played: Option<Action>,
    /// The best move, which may be the same.
    pub better: Option<Action>,
    /// What the choice gave away: chance of winning, or alone, turns or points.
    pub cost: f64,
    /// The kind of mistake that it is, if it has a cost.
    pub theme: strategy::Theme,
}
