//! What lies on the table, as the events so far have left it.
//!
//! A session moves on the moment that a turn ends. The scene keeps that turn's dice in view until
//! the next roll, so that a bust can be seen.

use dice_core::Dice;
use hotdice_core::Points;
use play::{Event, EventKind, GameRecord, Table};

use crate::ui::short_name;

/// More lines than any window shows.
const LOG_LINES: usize = 40;

/// How the turn in view ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TurnEnd {
    Bust(Points),
    Banked(Points),
}

#[derive(Clone)]
pub(super) struct Scene {
    pub(super) table: Table,
    /// Whose turn is in view.
    pub(super) mover: usize,
    pub(super) turn_total: Points,
    pub(super) end: Option<TurnEnd>,
    /// In Pig, the faces of this turn.
    pub(super) faces: Vec<u32>,
    /// In Hot Dice, the latest roll, unless its dice have been picked up again.
    pub(super) roll: Dice,
    /// The dice chosen from that roll.
    pub(super) kept: Option<Dice>,
    /// The keeps from earlier rolls, since all the dice were last rolled.
    pub(super) aside: Vec<Dice>,
    /// Whether the latest keep made hot dice.
    pub(super) hot: bool,
    /// Whether the roll in view came of hot dice, and nothing is kept from it yet.
    pub(super) still_hot: bool,
    /// The events of the turn in view, and how earlier turns ended. Names are cut to fit.
    pub(super) log: Vec<Event>,
}

impl Scene {
    pub(super) fn of(game: &GameRecord) -> Self {
        let mut scene = Self::before(game.start());
        scene.show(&game.events(), game.end());
        scene
    }

    fn before(table: &Table) -> Self {
        Self {
            table: table.clone(),
            mover: table.current(),
            turn_total: table.turn_total(),
            end: None,
            faces: Vec::new(),
            roll: Dice::NONE,
            kept: None,
            aside: Vec::new(),
            hot: false,
            still_hot: false,
            log: Vec::new(),
        }
    }

    /// Takes in events, after which the game stands as `table`.
    pub(super) fn show(&mut self, events: &[Event], table: &Table) {
        self.table = table.clone();
        for event in events {
            self.take_in(event);
            self.log.drain(..self.log.len().saturating_sub(LOG_LINES));
        }
    }

    /// If the events have a roll, the scene while its dice are in the air.
    pub(super) fn in_the_air(&self, events: &[Event]) -> Option<Self> {
        let roll = events.iter().position(|event| is_roll(event.kind))?;
        let mut scene = self.clone();
        scene.show(&events[..roll], &self.table);
        scene.pick_up(events[roll].seat);
        Some(scene)
    }

    /// Readies the dice for a roll by this seat.
    pub(super) fn pick_up(&mut self, seat: usize) {
        if self.end.is_some() || seat != self.mover {
            self.clear_turn(seat);
        }
        self.aside.extend(self.kept.take());
        if self.hot {
            self.aside.clear();
        }
        self.roll = Dice::NONE;
    }

    fn clear_turn(&mut self, mover: usize) {
        use EventKind::{HotDice, Kept, PigRolled, Rolled};
        let mut log = std::mem::take(&mut self.log);
        log.retain(|event| {
            !matches!(event.kind, PigRolled { .. } | Rolled(_) | Kept { .. } | HotDice)
        });
        *self = Self { mover, turn_total: 0, log, ..Self::before(&self.table) };
    }

    fn take_in(&mut self, event: &Event) {
        if is_roll(event.kind) {
            self.pick_up(event.seat);
            self.still_hot = std::mem::take(&mut self.hot);
        }
        match event.kind {
            EventKind::PigRolled { face, turn_total, .. } => {
                self.faces.push(face);
                self.turn_total = turn_total;
            }
            EventKind::PigBust(lost) => {
                self.faces.push(1);
                self.end = Some(TurnEnd::Bust(lost));
            }
            EventKind::Rolled(roll) => self.roll = roll,
            EventKind::Bust { roll, lost, .. } => {
                (self.roll, self.end) = (roll, Some(TurnEnd::Bust(lost)))
            }
            EventKind::Kept { dice, turn_total, .. } => {
                (self.kept, self.turn_total, self.still_hot) = (Some(dice), turn_total, false);
            }
            EventKind::HotDice => self.hot = true,
            EventKind::Banked { points, .. } => self.end = Some(TurnEnd::Banked(points)),
            EventKind::Resigned if event.seat == self.mover => {
                self.clear_turn(self.table.current())
            }
            EventKind::MatchBegan(_) => {
                self.log.clear();
                self.clear_turn(event.seat);
            }
            _ => {}
        }
        let mut entry = event.clone();
        entry.name = short_name(&event.name);
        self.log.push(entry);
    }
}

fn is_roll(kind: EventKind) -> bool {
    use EventKind::{Bust, PigBust, PigRolled, Rolled};
    matches!(kind, PigRolled { .. } | PigBust(_) | Rolled(_) | Bust { .. })
}
