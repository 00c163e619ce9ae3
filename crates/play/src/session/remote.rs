//! One game on a server, and its copies on the players' devices.

use super::{Command, Mode, Rolls, Session};
use crate::{Action, Error, Event, GameRecord, NotNow, Request};

/// What one command did to a server's session. It gives no seed away.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Change {
    /// These were played, such as a keep and the roll after it.
    Played(Vec<Action>),
    /// This was written on a score pad.
    Written(Request),
}

impl Session {
    /// As [`act`](Self::act), but it gives what copies of the session must [`follow`](Self::follow).
    /// It takes a match with a seed, or a score pad of people. Relay [`Request::Advance`] for each step
    /// of a computer. A copy must get every change once, and in order.
    ///
    /// ```
    /// use play::{Request, Rolls, Seat, Session};
    ///
    /// let game = pig_core::Game::new(pig_core::Rules::STANDARD);
    /// let seats = [Seat::for_pig("Ada")?, Seat::for_pig("Bo")?];
    /// let mut server = Session::pig(game.clone(), seats.clone(), Rolls::Secret(7))?;
    /// let mut phone = Session::pig(game, seats, Rolls::Remote)?;
    /// phone.follow(&server.relay(Request::Roll)?)?;
    /// assert_eq!(phone.game(), server.game());
    /// phone.reveal(7)?;
    /// # Ok::<(), play::Error>(())
    /// ```
    pub fn relay(&mut self, command: impl Into<Command>) -> Result<Change, Error> {
        let (command, before) = (command.into(), self.game.actions().len());
        match (self.mode, self.rolls.seed()) {
            (Mode::Match, Some(_)) => {
                self.act(command)?;
                Ok(Change::Played(self.game.actions()[before..].into()))
            }
            (Mode::ScorePad, _) if self.seats.iter().all(crate::Seat::is_person) => {
                self.act(command.clone()).map(|_| Change::Written(command.request))
            }
            _ => Err(NotNow::NotShared.into()),
        }
    }

    /// Takes in a change that a server has made. An illegal one changes nothing.
    pub fn follow(&mut self, change: &Change) -> Result<Vec<Event>, Error> {
        match (change, self.mode) {
            (Change::Written(request), Mode::ScorePad) => self.act(request.clone()),
            (Change::Played(actions), Mode::Match) => {
                let (mut game, mut events) = (self.game().clone(), Vec::new());
                actions.iter().try_for_each(|&action| {
                    if action.is_written() {
                        Err(NotNow::NoScorePad.into())
                    } else {
                        game.apply(action)
                    }
                })?;
                for &action in actions {
                    events.extend(self.redo(action)?);
                }
                self.moves = self.moves.saturating_add(1);
                Ok(events)
            }
            _ => Err(NotNow::NotShared.into()),
        }
    }

    /// Checks that every roll of a match came from this seed, which then becomes the session's own.
    pub fn reveal(&mut self, seed: u64) -> Result<(), Error> {
        if self.mode != Mode::Match || !self.is_remote() {
            return Err(NotNow::NotShared.into());
        }
        let rolls = Rolls::Secret(seed);
        let (game, streams) = (
            GameRecord::new(self.game.players.clone(), self.game.start().clone())?,
            rolls.streams(0, self.seats.len()),
        );
        let mut checked = Self { rolls, game, streams, ..self.clone() };
        for &action in self.game.actions() {
            let is_roll = matches!(action, Action::Face(_) | Action::Roll(_));
            let fair = if is_roll { checked.draw()? } else { action };
            checked.game.push(fair)?;
            if checked.game.actions().last() != Some(&action) {
                return Err(Error::OtherDice);
            }
        }
        *self = checked;
        Ok(())
    }
}
