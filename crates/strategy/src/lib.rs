//! Policies, exact solvers, grading and simulation for both games.
//!
//! ```
//! use strategy::{Options, pig::Solution};
//!
//! let solution = Solution::solve(pig_core::Rules::STANDARD, &Options::new())?;
//! assert!((solution.first_player_wins() - 0.5306).abs() < 1e-4);
//! # Ok::<(), strategy::Error>(())
//! ```

pub mod hotdice;
pub mod pig;

mod alone;
mod card_file;
mod error;
mod grading;
mod head_start;
mod many_players;
mod memo;
mod names;
mod options;
mod player_fn;
mod simulation;
mod solver;
mod theme;
mod workers;

pub use card_file::{CardFileError, NEVER};
pub use error::Error;
pub use grading::{
    BestResponse, Diagnosis, Matchup, Mistake, Ranked, ThemeCost, Tournament, TurnOutcomes,
};
pub use names::UnknownPolicy;
pub use options::{Cache, Cancel, Options, Width};
pub use player_fn::PlayerFn;
pub use simulation::{Estimate, Study, Tally};
pub use solver::Size;
pub use theme::Theme;

/// Win chances this close are a tie, which goes to the move with more expected points.
const TIE: f64 = 1e-12;
