//! A game in progress, and the choices in it.

mod by_hand;
mod decision;
mod moves;
mod picks;
mod play;
mod position;
mod standings;
mod state;
#[cfg(feature = "serde")]
mod stored;

pub use decision::Decision;
pub use moves::{Move, Outcome, Then};
pub use position::Position;
pub use state::Game;
