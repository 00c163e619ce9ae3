//! Dice, and where their faces come from.
//!
//! ```
//! use dice_core::{Dice, SeededDice};
//!
//! let rolled = Dice::roll(6, &mut SeededDice::new(42))?;
//! assert_eq!(rolled, Dice::roll(6, &mut SeededDice::new(42))?);
//! assert_eq!("1, 5, 1".parse::<Dice>()?.to_string(), "1 1 5");
//! # Ok::<(), dice_core::DiceError>(())
//! ```

mod dice;
mod error;
mod hand;
mod seats;
mod source;
#[cfg(feature = "serde")]
mod stored;
mod written;

pub use dice::Dice;
pub use error::DiceError;
pub use hand::Hand;
pub use seats::{MOST_PLAYERS, Seats};
pub use source::{DiceSource, SeededDice};
