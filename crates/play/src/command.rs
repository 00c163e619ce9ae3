use std::fmt;

use dice_core::Dice;
use hotdice_core::{Move, MoveError, Then};

use crate::{Error, Table};

/// What a person tells a [`Session`](crate::Session).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Roll the die in Pig, or start a turn in Hot Dice.
    Roll,
    /// Hold, in Pig.
    Hold,
    /// Keep dice and roll or bank, in Hot Dice.
    Move(Move),
    /// With a real die in Pig, this face fell.
    Face(u32),
    /// With real dice in Hot Dice, these fell.
    Rolled(Dice),
    /// The person to move resigns; in a computer's turn, the next person does.
    Resign,
    /// With real dice, take back the latest roll or move that a person entered.
    Undo,
}

impl Command {
    /// Reads a line of plain play, in any letter case: `r`, `h`, `15 r`, `1 1 5 bank`, `a b`,
    /// `resign`, `undo`, or the faces of real dice. It reads a command as it displays, too.
    pub fn parse(line: &str, table: &Table) -> Result<Self, Error> {
        let text = line.trim().to_lowercase();
        let command = match (text.as_str(), table) {
            ("resign", _) => Some(Self::Resign),
            ("undo" | "u", _) => Some(Self::Undo),
            ("r" | "roll", _) => Some(Self::Roll),
            ("h" | "hold", Table::Pig(_)) => Some(Self::Hold),
            (_, Table::Pig(_)) => text.parse().ok().map(Self::Face),
            (_, Table::HotDice(game)) => parse_hotdice(&text, game)?,
        };
        command.ok_or_else(|| Error::UnknownCommand {
            given: line.trim().into(),
            expected: match table {
                Table::Pig(_) => "r rolls and h holds",
                _ if table.has_choice() => "give the faces to keep, or a for all, and then r or b",
                _ => "r rolls",
            },
        })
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

fn parse_hotdice(text: &str, game: &hotdice_core::Game) -> Result<Option<Command>, Error> {
    let endings =
        [("roll", Then::Roll), ("bank", Then::Bank), ("r", Then::Roll), ("b", Then::Bank)];
    let ending =
        endings.into_iter().find_map(|(word, then)| Some((text.strip_suffix(word)?, then)));
    let (faces, then) = ending.map_or((text, None), |(faces, then)| (faces.trim(), Some(then)));
    let faces = faces.strip_prefix("keep ").unwrap_or(faces);
    let faces = faces.strip_suffix(" and").unwrap_or(faces).trim();
    let decision = game.decision();
    let dice = match faces {
        "" if then.is_some() => Dice::NONE,
        "a" | "all" => decision.ok_or(MoveError::RollFirst)?.best_keep().dice(),
        _ if faces.contains(char::is_alphabetic) || !faces.contains(char::is_numeric) => {
            return Ok(None);
        }
        _ => faces.parse()?,
    };
    match then {
        Some(then) => Ok(Some(Command::Move(Move::new(dice, then)))),
        None if decision.is_some_and(|decision| decision.roll().is_some()) => Err(Error::HalfMove),
        None => Ok(Some(Command::Rolled(dice))),
    }
}
