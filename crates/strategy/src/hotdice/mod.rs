//! Policies, solvers and grading for Hot Dice.

mod banker;
mod board;
mod by_turn;
mod follow;
mod grading;
mod level;
mod policy;
mod program;
mod side;
mod simulation;
mod solution;
mod solved_side;
mod sweep;
mod tabulated;
mod valued;

pub use banker::Banker;
pub use by_turn::{ByTurn, Turn, TurnPolicy};
pub use grading::{best_response, mistakes, turn_outcomes, turn_outcomes_with, versus};
pub use level::{Level, Solvers};
pub use policy::{Player, Policy, Shape};
pub use simulation::{simulate, simulate_players};
pub use solution::Solution;
pub use valued::ValuedMove;
