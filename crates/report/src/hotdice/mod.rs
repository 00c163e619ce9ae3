//! The answers about Hot Dice.

mod advise;
mod adviser;
mod best_dice;
mod dice;
mod lab;
mod question;
mod tables;

pub use advise::Advice;
pub use adviser::Adviser;
pub use best_dice::Ranking;
pub use dice::{DiceList, SeatDice};
pub use lab::HotDiceLab;
pub use question::Question;
pub use tables::{BankerTable, RuleSheet, Score};
