//! What Python has of Hot Dice.

pub(crate) mod decision;
mod encoding;
mod faces;
pub(crate) mod function;
pub(crate) mod game;
pub(crate) mod levels;
mod question;
pub(crate) mod rules;
mod table;
