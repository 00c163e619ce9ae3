//! A game of either kind, what can be played in it, and the words for both.

mod action;
mod characters;
mod either;
mod event;
mod guide;
pub(crate) mod hotdice;
mod objective;
pub(crate) mod pig;
mod request;
mod typed;

pub use action::{Action, Throw};
pub use characters::Character;
pub(crate) use characters::rival_of;
pub use either::{Game, GameKind, Position, Rules};
pub use event::{Event, EventKind};
pub use guide::Guide;
pub use objective::Objective;
pub use request::{Pace, Request};
pub(crate) use typed::read_roll;
