//! The Pig ladder: a run against ever smarter rivals, its score, and the ranked table. Also the
//! record of who has won at Hot Dice.
//!
//! ```
//! use hall_of_fame::{Date, Entry, HallOfFame, Run};
//!
//! let mut run = Run::new();
//! run.win(62)?; // The rival had 62, so the margin is 38.
//! run.lose()?;
//!
//! let mut hall = HallOfFame::new();
//! let entry = Entry::new(1, "Ada".parse()?, run, Date::new(2026, 12, 25)?);
//! assert_eq!(hall.enter(entry), Some(1));
//! assert_eq!(hall.entries()[0].score(), 10_038);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod grammar;
mod name;
mod odds;
mod run;
mod stored;
mod table;
mod wins;

pub use error::Error;
#[doc(no_inline)]
pub use jiff::civil::Date;
pub use name::Name;
pub use odds::LadderOdds;
pub use run::Run;
pub use table::{Entry, HallOfFame};
pub use wins::{FinishedGame, Tally, WinBook, Wins};
