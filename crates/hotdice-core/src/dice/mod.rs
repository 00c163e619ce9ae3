//! Dice that need not be fair: one die, the named ones, lists of them, and a seat's whole set.

mod catalogue;
mod die;
mod list;
mod set;
mod weights;

pub use die::{Die, DieError};
pub use set::DiceSet;
