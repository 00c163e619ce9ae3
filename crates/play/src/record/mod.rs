//! What was played, and its file.

mod chances;
mod games;
mod stored;
mod summary;
pub(crate) mod written;

pub use chances::Chances;
pub use games::{GameRecord, Record};
pub(crate) use stored::read_seed;
pub use summary::{Solo, Summary};
