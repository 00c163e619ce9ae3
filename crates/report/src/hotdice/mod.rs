//! The answers about Hot Dice.

mod advise;
mod lab;
mod question;
mod tables;

pub use advise::{Advice, Adviser};
pub use lab::HotDiceLab;
pub use question::Question;
pub use tables::{BankerTable, RuleSheet, Score};
