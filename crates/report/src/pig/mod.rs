//! The answers about Pig.

mod advise;
mod lab;
mod odds;

pub use advise::{Advice, read_position};
pub use lab::PigLab;
pub use odds::{Ladder, Odds};
