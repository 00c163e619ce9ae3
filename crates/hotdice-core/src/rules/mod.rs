//! House rules that are checked and ready to play by.

mod build;
mod compiled;
mod seats;
mod sentences;
mod transitions;

pub use compiled::Rules;
