//! Policies, solvers and grading for Pig.

mod fixed;
mod followed;
mod grading;
mod hold_table;
mod level;
mod odds;
mod policy;
mod policy_columns;
mod policy_file;
mod simulation;
mod solution;
mod sweep;
mod textbook;

pub use grading::{best_response, mistakes, tournament, turn_outcomes, versus};
pub use hold_table::HoldTable;
pub use level::{Level, Solvers};
pub use odds::{expected_gain, mean_rolls, reach_chance, survive_chance};
pub use policy::{HoldAt, Player, Policy, Race};
pub use policy_file::PolicyFileError;
pub use simulation::{simulate, simulate_players};
pub use solution::{Solution, Values};
pub use textbook::Textbook;
