//! Requests as people type them, a line each.

use hotdice_core::Then;

use super::{Host, Request};
use crate::{Command, Error, Waiting};

impl Host {
    /// Reads a typed line, in any letter case: a [`Command`], dice to select, `r` or `b` to play
    /// the selection, `?`, `tutor`, `meter`, `y` or `n`. A score pad reads its own entries.
    pub fn read(&self, line: &str) -> Result<Request, Error> {
        let table = self.session.table();
        let parsed = match line.trim().to_lowercase().as_str() {
            "m" | "meter" => return Ok(Request::Meter),
            "y" | "yes" => return Ok(Request::Yes),
            "n" | "no" => return Ok(Request::No),
            entry if self.session.is_score_pad() => return self.read_entry(entry),
            "?" | "hint" => return Ok(Request::Hint),
            "t" | "tutor" => return Ok(Request::Tutor),
            _ => Command::parse(line, table),
        };
        match parsed {
            Ok(Command::Roll) => Ok(Request::Roll),
            Ok(Command::Move(choice)) if choice.keep.is_empty() && choice.then == Then::Bank => {
                Ok(Request::Stop)
            }
            Err(Error::HalfMove) => match Command::parse(&format!("{line} r"), table)? {
                // Nothing follows a keep that lands on the goal, so there is nothing to ask.
                Command::Move(choice)
                    if table.game().worth(choice.keep).is_ok_and(|it| it.wins) =>
                {
                    Ok(Request::Play(Command::Move(choice)))
                }
                Command::Move(choice) => Ok(Request::Select(choice.keep)),
                _ => Err(Error::HalfMove),
            },
            Err(Error::UnknownCommand { given, .. }) => {
                Err(Error::UnknownCommand { given, expected: self.how_to_type() })
            }
            parsed => parsed.map(Request::Play),
        }
    }

    /// What may be typed to play on from here.
    pub fn how_to_type(&self) -> &'static str {
        let game = self.session.table().game();
        match self.session.waiting() {
            _ if self.session.is_score_pad() => super::pad_lines::HOW_TO_TYPE,
            Waiting::Dice(_) if game.throw().is_ok_and(|throw| !throw.names.is_empty()) => {
                "type the faces that fell, in the order of the dice, with w for a wild"
            }
            Waiting::Dice(_) => "type the faces that fell",
            _ if self.session.has_real_dice() && !game.has_keeps() => {
                "type the face that fell, or h to hold"
            }
            _ => game.how_to_type(),
        }
    }
}
