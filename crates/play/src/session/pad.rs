//! A score pad: a game of Hot Dice whose record is one entry a turn.

use std::fmt;

use hotdice_core::Points;
use text::Grouped;

use super::{Mode, Session};
use crate::game::hotdice::warning;
use crate::{Action, Error, Event, EventKind, Game, GameRecord, NotNow};

/// One turn on a score pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PadTurn {
    /// The points banked, or 0 for a bust.
    pub points: Points,
    /// The points that a penalty took off.
    pub penalty: Points,
    /// The player's score after it.
    pub score: Points,
}

/// Reads `1,050`, `bust` or `bust -500`.
impl fmt::Display for PadTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.points, self.penalty) {
            (0, 0) => f.pad("bust"),
            (0, penalty) => f.pad(&format!("bust {}", Grouped(-penalty))),
            (points, _) => Grouped(points).fmt(f),
        }
    }
}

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
    /// By seat, the turns on a score pad so far. Any other game has none.
    pub fn pad_turns(&self) -> Vec<Vec<PadTurn>> {
        let mut turns = vec![Vec::new(); self.seats.len()];
        for (mut game, action) in
            (self.mode == Mode::ScorePad).then(|| self.game.replay()).into_iter().flatten()
        {
            let (Action::Turn(points), seat) = (action, game.current()) else { continue };
            let before = game.scores()[seat];
            let score = game.apply(action).map_or(before, |()| game.scores()[seat]);
            turns[seat].push(PadTurn { points, penalty: before + points - score, score });
        }
        turns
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
        let objection_to = |game: &Game, points| warning(game.as_hotdice()?, Action::Turn(points));
        let mut objection = objection_to(before, points);
        for (as_it_was, action) in self.game.replay().skip(index + 1) {
            if game.end().winner().is_some() {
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
        let mut events = Vec::new();
        loop {
            let step = turn.step()?;
            let points = step.iter().find_map(|event| match event.kind {
                EventKind::Banked { points, .. } => Some(points),
                EventKind::Bust { .. } => Some(0),
                _ => None,
            });
            events.extend(step);
            if let Some(points) = points {
                // Unlike a person's entry, this leaves the latest correction to be taken back.
                return self.game.push(Action::Turn(points)).map(|_| events);
            }
        }
    }
}
