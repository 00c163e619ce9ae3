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

mod by_hand;
mod decision;
mod dice;
mod error;
mod expectation;
mod game;
mod graph;
mod moves;
mod picks;
mod piggyback;
mod points;
mod reach;
mod rolls;
mod rules;
mod scoring;
mod standings;
#[cfg(feature = "serde")]
mod stored;
mod transitions;

pub use decision::Decision;
pub use dice::{DiceSet, Die, DieError};
pub use error::{MoveError, PositionError, RollError};
pub use game::Game;
pub use graph::Odds;
pub use moves::{Move, Outcome, Then};
pub use piggyback::Piggyback;
pub use rules::{
    Combo, Ending, HotDice, Keeping, Penalty, Preset, Rules, RulesBuilder, RulesError,
    RulesFileError, Setting, SettingValue,
};
pub use scoring::Keep;
pub use transitions::Standing;

// For our own solvers, and free to change with the rules that they model. Each definition is hidden
// too, or the facade would show it.
#[doc(hidden)]
pub use {
    expectation::Expectation,
    graph::{Gain, Node, RollClass, TurnGraph},
    points::PointTables,
    reach::Reach,
    transitions::{Finish, Flow},
};

/// Points. A penalty can take a score below zero.
pub type Points = i64;
