//! Taking back what a person entered.

use super::{Mode, Session};
use crate::{Action, Error, Event, EventKind, GameRecord, NotNow, Seat};

/// An action that a person entered or corrected.
pub(super) struct Entered {
    /// Its game's place in the run.
    game: usize,
    /// Its place in that game.
    index: usize,
    /// Whose action it was.
    pub(super) seat: usize,
}

impl Session {
    /// What an undo takes back. A computer's choices do not count, but its real rolls do, since a
    /// person entered them.
    pub(super) fn latest_entry(&self) -> Result<Entered, Error> {
        if !self.has_undo() {
            return Err(NotNow::NoUndo.into());
        }
        let was_entered = |record: &GameRecord, action, seat: usize| match action {
            Action::Turn(_) if self.mode == Mode::PointsAdviser => seat == 0,
            Action::Face(_)
            | Action::Roll(_)
            | Action::Resign(_)
            | Action::Score { .. }
            | Action::Join(_)
            | Action::Winner(_) => true,
            Action::Hold | Action::Move(_) | Action::Piggyback | Action::Turn(_) => {
                record.players[seat].policy.is_none()
            }
        };
        let records = self.earlier.iter().enumerate().chain([(self.earlier.len(), &self.game)]);
        let found = records.rev().find_map(|(game, record)| {
            let mut actions = record.replay().enumerate().map(|(index, (before, action))| {
                (action, Entered { game, index, seat: action.seat_in(&before) })
            });
            match self.before_corrections.last() {
                Some(old) => {
                    actions.find(|(action, it)| old.actions().get(it.index) != Some(action))
                }
                None => actions.filter(|(action, it)| was_entered(record, *action, it.seat)).last(),
            }
        });
        Ok(found.ok_or(NotNow::NothingToUndo)?.1)
    }

    pub(super) fn undo(&mut self) -> Result<Vec<Event>, Error> {
        let Entered { game, index, .. } = self.latest_entry()?;
        if let Some(uncorrected) = self.before_corrections.pop() {
            self.game = uncorrected;
            return Ok(self.with_any_win(self.game().current(), EventKind::CorrectionUndone));
        }
        if let Some(earlier) = self.earlier.drain(game..).next() {
            self.game = earlier;
        }
        let undone = self.game.actions().get(index).copied();
        self.game.rewind(index);
        if let Some(Action::Join(seat)) = undone {
            self.unseat_newcomer(seat);
        }
        if let Some(run) = self.run() {
            self.seats[1] = Seat::pig_level(run.rival());
        }
        self.roll_asked = false;
        Ok(self.with_any_win(self.game().current(), EventKind::Undone))
    }

    /// An event that changed the record, and then the win if the record now ends in one.
    pub(super) fn with_any_win(&self, seat: usize, kind: EventKind) -> Vec<Event> {
        let events = [(seat, kind)].into_iter().chain(self.game().ending());
        events.map(|(seat, kind)| self.game.event(seat, kind)).collect()
    }
}
