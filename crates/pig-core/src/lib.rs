//! Pig: roll to build a turn total, hold to bank it, and lose it on a 1. One to eight can play,
//! with one die or as a [`Variant`].
//!
//! ```
//! use dice_core::SeededDice;
//! use pig_core::{Game, Rules};
//!
//! let mut game = Game::new(Rules::STANDARD);
//! let mut dice = SeededDice::new(7);
//! while game.winner().is_none() {
//!     if game.turn_total() < 20 { game.roll(&mut dice)? } else { game.hold()? };
//! }
//! assert!(game.scores().iter().any(|&score| score >= 100));
//! # Ok::<(), pig_core::MoveError>(())
//! ```

mod by_hand;
mod game;
mod pieces;
mod position;
mod rules;
#[cfg(feature = "serde")]
mod stored;
mod variant;

pub use game::{Game, Move, MoveError, Outcome};
pub use pieces::Pieces;
pub use position::{Position, PositionError};
pub use rules::{Rules, RulesError};
pub use variant::{Effect, Variant};
