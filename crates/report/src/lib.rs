//! The answers to every question that pushluck takes, as pure values.
//!
//! Each is an [`Answer`]: it serializes as the JSON that scripts rely on, and displays as sentences
//! and tables for people. Some also draw a chart. This crate serves the pushluck front ends, and the
//! facade does not export it.
//!
//! ```
//! use report::hotdice::Score;
//!
//! let score = Score::of(&hotdice_core::Rules::classic(), "222346")?;
//! assert_eq!(score.to_string(), "2 2 2 3 4 6 scores 200, with 2 2 2.");
//! assert_eq!(serde_json::to_value(&score).unwrap()["best"], 200);
//! # Ok::<(), report::Error>(())
//! ```

pub mod batch;
pub mod hotdice;
pub mod lab;
pub mod pig;

mod chart;
mod choice;
mod error;
mod fame;
mod history;
mod layout;
mod review;
mod saves;
mod solved;

pub use chart::coach::{card_chart, progress_chart};
pub use error::Error;
pub use fame::Fame;
pub use history::PastGames;
pub use review::Review;
pub use saves::{SavedGame, SavedGames, resume_command};
pub use solved::{Solve, Solved, SolvedAlone};

/// A result in both forms: JSON, and lines for people with no final line break.
pub trait Answer: serde::Serialize + std::fmt::Display {}

impl<T: serde::Serialize + std::fmt::Display> Answer for T {}
