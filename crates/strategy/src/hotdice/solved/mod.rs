//! The solved game for two, and the moves that it gives.

mod export;
mod moves;
pub(super) mod solution;
pub(super) mod solved_turn;
mod to_goal;

pub(super) use to_goal::GoalSolution;
