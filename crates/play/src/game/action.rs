use std::fmt;

use dice_core::Dice;
use hotdice_core::{Move, Points};

/// What was played: one entry in a game's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Action {
    /// In Pig, the player rolled and got this face.
    Face(u32),
    /// In Pig, the player held.
    Hold,
    /// In Hot Dice, these dice fell.
    Roll(#[cfg_attr(feature = "typescript", ts(type = "number[] | string"))] Dice),
    /// In Hot Dice, the player made this move.
    Move(#[cfg_attr(feature = "typescript", ts(type = "unknown"))] Move),
    /// In Hot Dice, the player took the piggyback on offer.
    Piggyback,
    /// In Hot Dice, a whole turn banked these points, or with 0 was a bust.
    Turn(Points),
    /// This seat resigned.
    Resign(usize),
}

/// Reads `hold`, `keep 1 5 and bank`, or the faces that fell.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Face(face) => face.fmt(f),
            Self::Hold => f.pad("hold"),
            Self::Roll(roll) => roll.fmt(f),
            Self::Move(choice) => choice.fmt(f),
            Self::Piggyback => f.pad("piggyback"),
            Self::Turn(0) => f.pad("bust"),
            Self::Turn(points) => points.fmt(f),
            Self::Resign(_) => f.pad("resign"),
        }
    }
}

/// The dice of a roll that is yet to be made.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Throw {
    /// How many there are.
    pub dice: usize,
    /// The sides of each.
    pub sides: u32,
    /// Their short names, in the order in which their faces are entered. Empty for fair dice.
    pub names: Vec<String>,
}
