use crate::Action;

/// What a computer or a hint plays for. Each aim has its own tables. Those for points take far less
/// time, so `Points` is the fallback, and orders below `Win`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Aim {
    Points,
    Win,
}

/// The move that a player chose, beside the best one. `None` stands for a roll.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The move made.
    pub played: Option<Action>,
    /// The best move, which may be the same.
    pub better: Option<Action>,
    /// The chance of winning that the choice gave away.
    pub cost: f64,
}
