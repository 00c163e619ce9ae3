//! Policies, solvers and grading for Pig.

mod alone;
mod card;
mod fixed;
mod followed;
mod grading;
mod hold_table;
mod level;
mod odds;
mod policy;
mod policy_columns;
mod policy_file;
mod roll;
mod simulation;
mod solution;
mod sweep;
mod table;
mod textbook;
mod theme;

pub use alone::{Alone, mean_turns};
pub use card::Card;
pub use grading::{best_response, diagnose, mistakes, tournament, turn_outcomes, versus};
pub use hold_table::HoldTable;
pub use level::{Level, Solvers};
#[doc(hidden)]
pub use odds::points_after_rolling;
pub use odds::{expected_gain, expected_gain_at, mean_rolls, reach_chance, survive_chance};
pub use policy::{HoldAt, Player, Policy, Race};
pub use policy_file::PolicyFileError;
pub use simulation::{simulate, simulate_players, simulate_table};
pub use solution::{Solution, Values};
pub use textbook::Textbook;
pub use theme::theme;
