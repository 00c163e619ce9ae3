use std::fmt;

use dice_core::Dice;
use hotdice_core::{Move, Points};

/// What was played: one entry in a game's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Action {
    /// In Pig, the player rolled and got this face, or two faces as two digits.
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
    /// On a score pad, a score was set outright.
    Score {
        /// Whose it is.
        seat: usize,
        /// What it now is.
        score: Points,
    },
    /// On a score pad, this seat joined late, or came back.
    Join(usize),
    /// On a score pad, this seat was named the winner.
    Winner(usize),
}

impl Action {
    /// The seat that it names, unless it is part of the turn of the seat to move.
    pub fn seat(self) -> Option<usize> {
        match self {
            Self::Resign(seat)
            | Self::Score { seat, .. }
            | Self::Join(seat)
            | Self::Winner(seat) => Some(seat),
            Self::Face(_)
            | Self::Hold
            | Self::Roll(_)
            | Self::Move(_)
            | Self::Piggyback
            | Self::Turn(_) => None,
        }
    }

    /// Whether it is written on a score pad, and not played roll by roll.
    pub(crate) fn is_written(self) -> bool {
        matches!(self, Self::Turn(_) | Self::Score { .. } | Self::Join(_) | Self::Winner(_))
    }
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
            Self::Score { score, .. } => write!(f, "set a score to {score}"),
            Self::Join(_) => f.pad("join"),
            Self::Winner(_) => f.pad("name the winner"),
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
