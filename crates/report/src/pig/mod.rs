//! The answers about Pig.

mod advise;
mod lab;
mod odds;

pub use advise::Advice;
pub use lab::PigLab;
pub use odds::{Ladder, Odds};
