//! One die, which need not be fair: its weights, its name, and how people write it.

mod catalogue;
mod die;
mod list;
mod weights;

pub use die::{Die, DieError};
pub(crate) use die::{gcd, roll};
