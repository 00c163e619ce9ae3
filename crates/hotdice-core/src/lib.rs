//! Hot Dice, also called Farkle or 10,000: house rules, scoring and the game for one to eight.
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

// Each folder imports only those above it in this list.
mod dice;
mod error;
mod piggyback;

mod settings;

mod turn;

mod rules;

mod game;

pub use dice::{Die, DieError};
pub use error::{MoveError, PositionError, RollError};
pub use game::{Decision, Game, Move, Outcome, Position, Then};
pub use piggyback::Piggyback;
pub use rules::Rules;
pub use settings::{
    Combo, Ending, HotDice, Keeping, Penalty, Preset, RulesBuilder, RulesError, RulesFileError,
    Setting, SettingValue, Standing,
};
pub use turn::{DiceSet, Keep};

// These exports are for our own solvers, and may change with the rules. Each definition is marked
// hidden too, or the facade's docs would show it.
#[doc(hidden)]
pub use {
    settings::Flow,
    turn::{Expectation, Gain, Node, PointTables, Reach, RollClass, Scoring, TurnGraph},
};

/// Points. A penalty can take a score below zero.
pub type Points = i64;
