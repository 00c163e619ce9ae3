//! Policies, solvers and grading for Hot Dice.

mod answers;
mod asked_side;
mod banker;
mod best_dice;
mod board;
mod by_turn;
mod export;
mod follow;
mod grading;
mod last_turn;
mod level;
mod places;
mod policy;
mod program;
mod prospects;
mod simulation;
mod solution;
mod solved_choices;
mod solved_roll;
mod solved_side;
mod solved_turn;
mod sweep;
mod turn_table;
mod valued;

pub use banker::Banker;
pub use best_dice::{BestDice, RankedSet, best_dice};
pub use by_turn::{ByTurn, Turn, TurnPolicy};
pub use grading::{best_response, mistakes, turn_outcomes, turn_outcomes_with, versus};
pub use level::{Level, Solvers};
pub use policy::{Player, Policy, Shape};
pub use simulation::{simulate, simulate_players};
pub use solution::Solution;
pub use valued::{PiggybackValues, ValuedMove};
