//! Requests as people type them, a line each.

use hotdice_core::{Move, Then};
use pig_core::Pieces;

use super::{Host, hotdice};
use crate::{Action, Error, Mode, NotNow, Request, Waiting};

impl Host {
    /// Reads a typed line, in any letter case: `r`, `h`, `15 r`, `1 1 5 bank`, `a b`, `p`, dice to
    /// select, the faces of real dice, `resign`, `undo`, `?`, `tutor`, `meter`, `y` or `n`. A score
    /// pad reads its own entries.
    pub fn read(&self, line: &str) -> Result<Request, Error> {
        let unknown =
            || Error::UnknownCommand { given: line.trim().into(), expected: self.how_to_type() };
        let lands = |dice| {
            self.hotdice().is_some_and(|game| hotdice::worth(game, dice).is_ok_and(|it| it.wins))
        };
        Ok(match line.trim().to_lowercase().as_str() {
            "m" | "meter" => Request::Meter,
            "y" | "yes" => Request::Yes,
            "n" | "no" => Request::No,
            "u" | "undo" => Request::Undo,
            "resign" => self.resignation()?,
            _ if self.session.mode() == Mode::ScorePad => self.read_entry(line.trim())?,
            "?" | "hint" => Request::Hint,
            "t" | "tutor" => Request::Tutor,
            "r" | "roll" => Request::Roll,
            line => match self.session.game().read(line)?.ok_or_else(unknown)? {
                Request::Play(Action::Move(Move { keep, then: Then::Bank, .. }))
                    if keep.is_empty() =>
                {
                    Request::Stop
                }
                // Nothing follows a keep that lands on the goal, so there is nothing to ask.
                Request::Select(dice) if lands(dice) => {
                    Request::Play(Action::Move(Move::roll(dice)))
                }
                request => request,
            },
        })
    }

    /// The request that resigns for the next person at this screen.
    pub fn resignation(&self) -> Result<Request, Error> {
        Ok(Request::Play(Action::Resign(self.next_own_seat().ok_or(NotNow::NoPerson)?)))
    }

    /// What may be typed to play on from here.
    #[doc(hidden)]
    pub fn how_to_type(&self) -> &'static str {
        let game = self.session.game();
        match self.session.waiting() {
            _ if self.session.mode() == Mode::ScorePad => super::pad_lines::how_to_type(game),
            _ if self.session.has_real_dice() && self.pieces() == Pieces::TwoPigs => {
                "type how both pigs landed, as plain, spotted, back, feet, snout or ear, or as 1 to 6; h holds"
            }
            _ if self.session.has_real_dice() && self.pieces() == Pieces::TwoDice => {
                "type both faces, or h to hold"
            }
            Waiting::Dice(_) if game.throw().is_ok_and(|throw| !throw.names.is_empty()) => {
                "type the faces that fell, in the order of the dice, with w for a wild"
            }
            Waiting::Dice(_) => "type the faces that fell",
            _ if self.session.has_real_dice() && game.as_pig().is_some() => {
                "type the face that fell, or h to hold"
            }
            _ => game.how_to_type(),
        }
    }
}
