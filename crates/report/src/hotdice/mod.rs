//! The answers about Hot Dice.

mod advise;
mod best_dice;
mod dice;
mod lab;
mod question;
mod scores;
mod sheet;
mod tables;
mod unsaid;
mod wins;

pub use advise::{Advice, MoveRow};
pub use best_dice::Ranking;
pub use dice::DiceList;
pub use lab::HotDiceLab;
pub use question::{read_patience, read_position};
pub use scores::read_scores;
pub use sheet::sheet;
pub use tables::{BankerTable, RuleSheet, Score};
pub use wins::WinTable;
