//! Getting better at Pig and Hot Dice: how good a player is, practice for what they get wrong, the daily
//! game, and a card to take to the table.
//!
//! ```
//! use play::{Rules, Tables};
//! use strategy::{Options, Theme};
//!
//! let tables = Tables::new(Rules::Pig(Default::default()));
//! let drill = coach::fresh_questions(&tables, Some(Theme::NotChasing), 3, 7, &Options::new())?;
//! println!("{}", drill[0].position());
//! assert_eq!(drill[0].choices().iter().filter(|it| it.is_right).count(), 1);
//! # Ok::<(), play::Error>(())
//! ```

mod card;
mod daily;
mod digest;
mod fresh;
mod progress;
mod question;

pub use card::{PrintedCard, Section};
pub use daily::DailyResult;
pub use digest::{Digest, Skill, Slip, digest};
pub use fresh::fresh_questions;
pub use progress::{Likeness, Progress, Records, ThemeShare};
pub use question::{Choice, Question};
