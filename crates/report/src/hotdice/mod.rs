//! The answers about Hot Dice.

mod advise;
mod adviser;
mod best_dice;
mod dice;
mod kept;
mod lab;
mod question;
mod scores;
mod sheet;
mod tables;
mod unsaid;
mod wins;

pub use advise::{Advice, MoveRow};
pub use adviser::Adviser;
pub use best_dice::Ranking;
pub use dice::{DiceList, SeatDice};
pub use kept::KeptSolvers;
pub use lab::HotDiceLab;
pub use question::Question;
pub use scores::{game_from_scores, game_on_paper};
pub use sheet::sheet;
pub use tables::{BankerTable, RuleSheet, Score};
pub use wins::WinTable;
