//! The stored formats as JSON text, and the books that finished games are entered in. A front end
//! says only where the text is kept.
//!
//! This crate serves the pushluck front ends. The facade does not export it.
//!
//! ```
//! use formats::{Error, Stored};
//! use hall_of_fame::HallOfFame;
//!
//! assert_eq!(HallOfFame::decode(&HallOfFame::new().encode()?), Ok(HallOfFame::new()));
//! assert_eq!(HallOfFame::decode(r#"{"version": 9}"#), Err(Error::Newer(9)));
//! # Ok::<(), Error>(())
//! ```

mod books;
mod coaching;
mod history;
mod notebook;
mod stored;

pub use books::{Book, Books, Placing};
pub use coaching::{Coach, Drill, question_at};
pub use history::{Best, GameId, History, PastGame};
pub use notebook::{Notebook, Source};
pub use stored::{Error, Stored};
