//! Shared tables, without the network or the database.
//!
//! A table is a log of [`Entry`]s. A page sends an [`Order`], and the [`Referee`] turns it into
//! entries or refuses it. The server stores them and sends them to everyone, and each page replays
//! them in its own engine.

// Each module imports only those above it in this list.
mod error;

mod secret;

mod table;

mod messages;

mod log;
mod rulebooks;

mod seating;

mod referee;

pub use error::Error;
pub use messages::{Entry, Hello, Order, PageMessage, Reply, VERSION, Wanted};
pub use referee::{Context, Referee, Secrets};
pub use rulebooks::Rulebooks;
pub use secret::{Key, Seed};
pub use table::{Member, Rules, Seat, Table};
