use std::fmt;

use dice_core::Dice;
use hotdice_core::{Move, Points};

use crate::{Error, Table};

/// What a person tells a [`Session`](crate::Session).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Command {
    /// Roll the die in Pig, or start a turn in Hot Dice.
    Roll,
    /// Hold, in Pig.
    Hold,
    /// Keep dice and roll or bank, in Hot Dice.
    Move(#[cfg_attr(feature = "typescript", ts(type = "unknown"))] Move),
    /// With a real die in Pig, this face fell.
    Face(u32),
    /// With real dice in Hot Dice, these fell.
    Rolled(#[cfg_attr(feature = "typescript", ts(type = "unknown"))] Dice),
    /// The person to move resigns; in a computer's turn, the next person does.
    Resign,
    /// With real dice or a score pad, take back the latest roll or move that a person entered, or a
    /// [correction](crate::Session::correct) made since.
    Undo,
    /// In Hot Dice, take the piggyback on offer and roll its dice. [`Roll`](Self::Roll) declines it.
    Piggyback,
    /// On a score pad, the whole turn banked these points, or with 0 was a bust.
    Turn(Points),
}

impl Command {
    /// Reads a line of plain play, in any letter case: `r`, `h`, `15 r`, `1 1 5 bank`, `a b`,
    /// `p`, `resign`, `undo`, or the faces of real dice. It reads a command as it displays, too.
    pub fn parse(line: &str, table: &Table) -> Result<Self, Error> {
        let command = match line.trim().to_lowercase().as_str() {
            "resign" => Some(Self::Resign),
            "undo" | "u" => Some(Self::Undo),
            "r" | "roll" => Some(Self::Roll),
            text => table.game().parse(text)?,
        };
        let expected = table.game().how_to_type();
        command.ok_or_else(|| Error::UnknownCommand { given: line.trim().into(), expected })
    }
}

/// Reads `roll`, `hold`, `keep 1 5 and bank`, or the faces of real dice.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll => f.pad("roll"),
            Self::Hold => f.pad("hold"),
            Self::Move(choice) => choice.fmt(f),
            Self::Face(face) => face.fmt(f),
            Self::Rolled(roll) => roll.fmt(f),
            Self::Resign => f.pad("resign"),
            Self::Undo => f.pad("undo"),
            Self::Piggyback => f.pad("piggyback"),
            Self::Turn(0) => f.pad("bust"),
            Self::Turn(points) => points.fmt(f),
        }
    }
}

/// A Pig move, as a command.
impl From<pig_core::Move> for Command {
    fn from(choice: pig_core::Move) -> Self {
        match choice {
            pig_core::Move::Roll => Self::Roll,
            pig_core::Move::Hold => Self::Hold,
        }
    }
}
