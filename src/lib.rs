//! Pig and Hot Dice.

pub use dice_core as dice;
