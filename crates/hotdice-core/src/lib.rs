//! Hot Dice, also called Farkle or 10,000: house rules, scoring and the game for two to eight.
//!
//! ```
//! use dice_core::SeededDice;
//! use hotdice_core::{Game, Move, Rules};
//!
//! let mut game = Game::new(Rules::classic(), 3)?;
//! let mut dice = SeededDice::new(7);
//! while game.winner().is_none() {
//!     match game.decision() {
//!         Some(decision) => game.play(Move::bank(decision.best_keep().dice()))?,
//!         None => game.roll(&mut dice)?,
//!     };
//! }
//! assert!(game.scores().iter().any(|&score| score >= 10_000));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![no_std]

extern crate alloc;

mod decision;
mod error;
mod game;
mod moves;
mod odds;
mod reach;
mod rules;
mod scoring;
mod standings;
#[cfg(feature = "serde")]
mod stored;

pub use decision::Decision;
pub use error::{MoveError, PositionError};
pub use game::Game;
pub use moves::{Move, Outcome, Then};
pub use odds::Odds;
pub use rules::{Combo, Ending, Preset, Rules, RulesBuilder, RulesError, RulesFileError};
pub use scoring::Keep;

// For our own solvers, and free to change with the rules that they model.
#[doc(hidden)]
pub use {
    odds::{Gain, RollClass},
    reach::Reach,
};

/// Points. They are signed, to leave room for rules with penalties.
pub type Points = i64;
