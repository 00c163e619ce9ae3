//! What Python has of Pig.

pub(crate) mod function;
pub(crate) mod game;
pub(crate) mod rules;
mod table;
pub(crate) mod tabulated;
