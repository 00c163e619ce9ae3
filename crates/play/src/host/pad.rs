//! What a score pad adds to a host: questions in mid-turn, and doubts about corrections.

use hotdice_core::{Points, Position, PositionError};
use text::count;

use super::aids::PadQuestion;
use super::{Host, Row, sheet};
use crate::game::hotdice::check_set_aside;
use crate::{Error, Game, Mode, NotNow};

impl Host {
    pub(super) fn sheet(&self) -> Vec<Row> {
        let is_pad = self.session.mode() == Mode::ScorePad;
        if is_pad { sheet::rows(self.session.game_record()) } else { Vec::new() }
    }

    pub(super) fn pad_question(&self, position: &Position) -> Result<PadQuestion, Error> {
        if self.session.mode() != Mode::ScorePad {
            return Err(NotNow::NoScorePad.into());
        }
        if !self.is_own_move() {
            return Err(NotNow::NotYourMove.into());
        }
        self.check_advice_fits()?;
        let game = match self.session.game() {
            Game::HotDice(game) => game,
            Game::Pig(game) => {
                let total = position.turn.unwrap_or(0);
                let total = total.try_into().map_err(|_| Error::PigScore(total))?;
                return Ok(PadQuestion::Position(Game::Pig(game.clone().with_turn(total)?)));
            }
        };
        match position.turn_in(game.clone()) {
            Err(PositionError::Bust(roll)) => Ok(PadQuestion::Bust(roll)),
            Err(PositionError::Roll(error)) => {
                Err(Error::CannotShow(error.naming(game.dice().dice())))
            }
            asked => Ok(PadQuestion::Position(Game::HotDice(check_set_aside(asked?)?))),
        }
    }

    /// Why a person should think again about a correction, if they should.
    pub(super) fn doubt_about_correction(
        &self,
        seat: usize,
        turn: usize,
        points: Points,
    ) -> Option<String> {
        let correction = self.session.correction(seat, turn, points).ok()?;
        let dropped = (correction.dropped > 0).then(|| {
            let entries = count(correction.dropped, "later entry", "later entries");
            format!("The game would have ended sooner, and {entries} would be dropped.")
        });
        correction.objection.into_iter().chain(dropped).reduce(|first, next| first + " " + &next)
    }
}
