//! A score pad: a game of Hot Dice whose record is one entry a turn.

use std::fmt;

use hotdice_core::Points;
use text::Grouped;

use super::{Rolls, Session, streams};
use crate::{Action, Command, Error, Event, EventKind, GameRecord, NotNow, Seat, Table};

/// One turn on a score pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// A score pad, for a game of Hot Dice with real dice: each [`Command::Turn`] is a whole turn.
    /// It starts from the game's scores, and has hints on. Any computers roll dice of their own,
    /// from `rolls`.
    ///
    /// ```
    /// use play::{Command, Rolls, Seat, Session};
    ///
    /// let game = hotdice_core::Game::new(Default::default(), 2)?;
    /// let seats = vec![Seat::for_hotdice("Ada")?, Seat::for_hotdice("Bo")?];
    /// let mut pad = Session::score_pad(game, seats, Rolls::Real)?;
    /// [350, 0, 500].into_iter().try_for_each(|points| pad.act(Command::Turn(points)).map(drop))?;
    /// pad.correct(0, 1, 300)?;
    /// assert_eq!(pad.table().scores(), [800, 0]);
    /// # Ok::<(), play::Error>(())
    /// ```
    pub fn score_pad(
        game: hotdice_core::Game,
        seats: Vec<Seat>,
        rolls: Rolls,
    ) -> Result<Self, Error> {
        Self::hotdice(game, seats, rolls)?.into_score_pad()
    }

    pub(crate) fn into_score_pad(self) -> Result<Self, Error> {
        self.table().as_hotdice().ok_or(Error::OtherGame)?;
        if self.table().has_choice() || self.table().turn_total() > 0 {
            return Err(NotNow::WholeTurnsOnly.into());
        }
        if self.rolls == Rolls::Real && !self.seats.iter().all(Seat::is_person) {
            return Err(NotNow::NoSeed.into());
        }
        Ok(Self { is_score_pad: true, hinted: true, ..self })
    }

    /// Whether this is a score pad.
    pub fn is_score_pad(&self) -> bool {
        self.is_score_pad
    }

    /// By seat, the turns on a score pad so far. Any other game has none.
    pub fn pad_turns(&self) -> Vec<Vec<PadTurn>> {
        let mut turns = vec![Vec::new(); self.seats.len()];
        for (mut table, action) in
            self.is_score_pad.then(|| self.game.replay()).into_iter().flatten()
        {
            let (Action::Turn(points), seat) = (action, table.current()) else { continue };
            let before = table.scores()[seat];
            let score = table.apply(action).map_or(before, |()| table.scores()[seat]);
            turns[seat].push(PadTurn { points, penalty: before + points - score, score });
        }
        turns
    }

    /// Changes the points of one of a seat's turns on a score pad, and works out what follows anew.
    /// Turns are numbered from 1, as on the pad. If the game then ends sooner, the entries after its
    /// end are dropped.
    ///
    /// [`Undo`](crate::Command::Undo) takes a correction back until the next entry. A save holds
    /// only the corrected game, so a resumed session cannot.
    pub fn correct(
        &mut self,
        seat: usize,
        turn_number: usize,
        points: Points,
    ) -> Result<Vec<Event>, Error> {
        let corrected = self.correction(seat, turn_number, points)?.game;
        self.before_corrections.push(std::mem::replace(&mut self.game, corrected));
        Ok(self.with_any_win(
            self.game.event(seat, EventKind::Corrected { turn: turn_number, points }),
        ))
    }

    /// An event that changed the record, and then the win if the record now ends in one.
    pub(super) fn with_any_win(&self, event: Event) -> Vec<Event> {
        let won = |winner| self.game.event(winner, EventKind::Won(self.table().scores()[winner]));
        [event].into_iter().chain(self.table().winner().map(won)).collect()
    }

    pub(crate) fn correction(
        &self,
        seat: usize,
        turn: usize,
        points: Points,
    ) -> Result<Correction, Error> {
        if !self.is_score_pad {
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
        let objection_to = |table: &Table, points| table.game().warning(Command::Turn(points));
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
        let game = GameRecord::new(self.game.players.clone(), self.table().clone())?;
        // The dice are seeded by the entry's number, so a turn that is taken back rolls the same
        // when it is played again.
        let streams = streams(self.rolls, self.game.actions().len(), self.seats.len());
        let mut turn = Self { game, streams, is_score_pad: false, ..self.clone() };
        let mut events = Vec::new();
        loop {
            let step = turn.advance()?;
            let points = step.iter().find_map(|event| match event.kind {
                EventKind::Banked { points, .. } => Some(points),
                EventKind::Bust { .. } => Some(0),
                _ => None,
            });
            events.extend(step);
            if let Some(points) = points {
                return self.push(Action::Turn(points)).map(|_| events);
            }
        }
    }
}
