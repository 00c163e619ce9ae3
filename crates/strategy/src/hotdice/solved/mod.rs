//! The solved game for two, and the moves that it gives.

pub(super) mod export;
mod moves;
pub(super) mod solution;
pub(super) mod solved_turn;
