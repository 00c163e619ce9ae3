//! A score pad: a game whose record is one entry a turn.

use hall_of_fame::Name;
use hotdice_core::Points;
use text::Grouped;

use super::{Mode, Session};

use crate::game::pig::wipe_out;
use crate::seat::participants;
use crate::{Action, Error, Event, EventKind, Game, GameRecord, NotNow, Seat};

/// What correcting a turn would come to.
pub(crate) struct Correction {
    game: GameRecord,
    /// Why the rules forbid the new points, or else the first later entry that the change would
    /// make illegal.
    pub(crate) objection: Option<String>,
    /// The later entries that it would drop, by ending the game before them.
    pub(crate) dropped: usize,
}

impl Session {
    /// Refuses a score, a late player or a winner that cannot be written now.
    pub(super) fn check_writing(&self, action: Action) -> Result<(), Error> {
        if self.mode != Mode::ScorePad {
            return Err(NotNow::NoScorePad.into());
        }
        let seat = action.seat_in(self.game());
        let name = self.names().get(seat).cloned().ok_or(Error::Seat(seat))?;
        match self.game().clone().apply(action) {
            Err(
                Error::HotDice(hotdice_core::MoveError::Seat(_))
                | Error::Pig(pig_core::MoveError::Seat(_)),
            ) => Err(match action {
                _ if self.game.has_left(seat) => Error::HasLeft(name),
                Action::Join(_) => Error::SameName(name),
                _ => NotNow::WinnerNamed.into(),
            }),
            result => result,
        }
    }

    pub(super) fn join(&mut self, name: Name) -> Result<Vec<Event>, Error> {
        let known = self.names().iter().position(|it| it.key() == name.key());
        let action = Action::Join(known.unwrap_or(self.seats.len()));
        if known.is_none() && self.mode == Mode::ScorePad {
            self.seats.push(Seat::person(name));
            self.game = self.game.with_players(participants(&self.seats))?;
        }
        self.check_writing(action)?;
        self.push(action)
    }

    /// Once a late player's joining is taken back, so is their seat.
    pub(super) fn unseat_newcomer(&mut self, seat: usize) {
        // This fails if they, or anyone seated after them, have had a part in the game.
        if let Ok(game) = self.game.with_players(participants(&self.seats[..seat])) {
            self.game = game;
            self.seats.truncate(seat);
        }
    }

    pub(super) fn correct(
        &mut self,
        seat: usize,
        turn: usize,
        points: Points,
    ) -> Result<Vec<Event>, Error> {
        let corrected = self.correction(seat, turn, points)?.game;
        if corrected != self.game {
            self.before_corrections.push(std::mem::replace(&mut self.game, corrected));
        }
        Ok(self.with_any_win(seat, EventKind::Corrected { turn, points }))
    }

    pub(crate) fn correction(
        &self,
        seat: usize,
        turn: usize,
        points: Points,
    ) -> Result<Correction, Error> {
        if self.mode != Mode::ScorePad {
            return Err(NotNow::NoScorePad.into());
        }
        let name = self.game.names().get(seat).cloned().ok_or(Error::Seat(seat))?;
        let entries = self.game.replay().enumerate();
        let own = Vec::from_iter(entries.filter(|(_, (before, action))| {
            before.current() == seat && matches!(action, Action::Turn(_))
        }));
        let found = own.get(turn.wrapping_sub(1));
        let (index, (before, _)) = found.ok_or(Error::NoSuchTurn { name, turns: own.len() })?;

        let mut game = self.game.clone();
        game.rewind(*index);
        game.push(Action::Turn(points))?;
        let objection_to = |game: &Game, points| game.warning(Action::Turn(points));
        let mut objection = objection_to(before, points);
        for (as_it_was, action) in self.game.replay().skip(index + 1) {
            // A wipe-out takes whatever the score has become.
            let wipe_out = |game: &Game| wipe_out(game.as_pig()?);
            let is_wipe_out = action != Action::Turn(0) && wipe_out(&as_it_was) == Some(action);
            let action = wipe_out(game.end()).filter(|_| is_wipe_out).unwrap_or(action);
            if game.end().winner().is_some() && !matches!(action, Action::Winner(_)) {
                break;
            }
            if let Action::Turn(points) = action
                && objection.is_none()
                && objection_to(&as_it_was, points).is_none()
            {
                let (name, shown) = (&game.names()[game.end().current()], Grouped(points));
                objection = objection_to(game.end(), points)
                    .map(|why| format!("{name}'s later {shown} would break the rules. {why}"));
            }
            game.push(action)?;
        }
        let dropped = self.game.actions().len() - game.actions().len();
        Ok(Correction { game, objection, dropped })
    }

    /// Plays a computer's turn roll by roll, and enters its points.
    pub(super) fn play_whole_turn(&mut self) -> Result<Vec<Event>, Error> {
        let game = GameRecord::new(self.game.players.clone(), self.game().clone())?;
        // The dice are seeded by the entry's number, so a turn that is taken back rolls the same
        // when it is played again.
        let streams = self.rolls.streams(self.game.actions().len(), self.seats.len());
        let mut turn = Self { game, streams, mode: Mode::Match, ..self.clone() };
        let (mut events, seat) = (Vec::new(), self.game().current());
        loop {
            let step = turn.step()?;
            let points = step.iter().find_map(|event| match event.kind {
                EventKind::Banked { points, .. } => Some(points),
                EventKind::Bust { .. } => Some(0),
                EventKind::PigBust { .. } | EventKind::Won(_) => {
                    Some(turn.game().scores()[seat] - self.game().scores()[seat])
                }
                _ => None,
            });
            events.extend(step);
            if let Some(points) = points {
                // Unlike a person's entry, this leaves the latest correction to be taken back.
                self.game.push(Action::Turn(points))?;
                if turn.game().winner() == Some(seat) && self.game().winner() != Some(seat) {
                    self.game.push(Action::Winner(seat))?;
                }
                return Ok(events);
            }
        }
    }
}
