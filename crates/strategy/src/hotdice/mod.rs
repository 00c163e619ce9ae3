//! Policies, solvers and grading for Hot Dice.

mod banker;
mod board;
mod by_turn;
mod level;
mod policy;
mod program;
mod solution;
mod sweep;
mod valued;

pub use banker::Banker;
pub use by_turn::{ByTurn, Turn, TurnPolicy};
pub use level::{Level, Solvers};
pub use policy::{Player, Policy, Shape};
pub use solution::Solution;
pub use valued::ValuedMove;
