//! What lies on the table, as the events so far have left it.
//!
//! A session moves on the moment that a turn ends. The scene keeps that turn's dice in view until
//! the next roll, so that a bust can be seen.

use dice_core::{Dice, Hand};
use hotdice_core::Points;

use super::TurnEnd;
use crate::game::hotdice::waiting_roll;
use crate::{Event, EventKind, GameRecord};

/// More lines than any window shows.
const LOG_LINES: usize = 40;

/// Where these dice lie in `roll`. Dice that are not placed take the first that show their faces.
pub(super) fn places_of(dice: Dice, roll: Dice) -> Hand {
    match dice.is_placed() && roll.is_placed() {
        true => dice.hand(),
        false => roll.hands_showing(dice).next().unwrap_or_default(),
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Scene {
    /// Whose turn is in view.
    pub(super) mover: usize,
    pub(super) turn_total: Points,
    pub(super) end: Option<TurnEnd>,
    /// The penalty that its bust brought on.
    pub(super) penalty: Points,
    /// Whether that bust was of dice that score, but would have passed an exact goal.
    pub(super) overshot: bool,
    pub(super) is_wipe_out: bool,
    /// In Pig, the rolls of this turn.
    pub(super) rolls: Vec<u32>,
    /// In Hot Dice, the latest roll, unless its dice have been picked up again.
    pub(super) roll: Dice,
    /// The dice chosen from that roll.
    pub(super) kept: Option<Dice>,
    /// The keeps from earlier rolls, since all the dice were last rolled.
    pub(super) aside: Vec<Dice>,
    /// Whether the latest keep made hot dice.
    made_hot_dice: bool,
    /// Whether the roll in view followed hot dice, and nothing is kept from it yet.
    follows_hot_dice: bool,
    /// The events of the turn in view, and how earlier turns ended.
    pub(super) log: Vec<Event>,
}

impl Scene {
    pub(super) fn of(game: &GameRecord) -> Self {
        let start = game.start();
        let mut scene = Self {
            mover: start.current(),
            turn_total: start.turn_total(),
            roll: start.as_hotdice().and_then(waiting_roll).unwrap_or_default(),
            ..Self::default()
        };
        scene.show(&game.events(), game.end().current());
        scene
    }

    /// Takes in events, after which this seat is to move.
    pub(super) fn show(&mut self, events: &[Event], to_move: usize) {
        for event in events {
            self.take_in(event, to_move);
            self.log.drain(..self.log.len().saturating_sub(LOG_LINES));
        }
    }

    /// If the events have a roll, the scene while it is in the air, and its dice.
    pub(super) fn in_the_air(&self, events: &[Event]) -> Option<(Self, Hand)> {
        let mut rolls = events.iter().enumerate();
        let (index, dice) = rolls.find_map(|(index, event)| Some((index, dice_in(event.kind)?)))?;
        let mut scene = self.clone();
        scene.show(&events[..index], events[index].seat);
        scene.pick_up(events[index].seat);
        Some((scene, dice))
    }

    /// Readies the dice for a roll by this seat.
    pub(super) fn pick_up(&mut self, seat: usize) {
        if self.end.is_some() || seat != self.mover {
            self.clear_turn(seat);
        }
        self.aside.extend(self.kept.take());
        if self.made_hot_dice {
            self.aside.clear();
        }
        self.roll = Dice::NONE;
    }

    pub(super) fn has_hot_dice(&self) -> bool {
        self.made_hot_dice || self.follows_hot_dice
    }

    /// The milliseconds that a person needs to take this scene in.
    pub(super) fn reading_time(&self) -> u32 {
        match self {
            Self { end: Some(_), .. } | Self { made_hot_dice: true, .. } => 1300,
            Self { kept: None, roll, .. } if !roll.is_empty() => 1100,
            _ => 750,
        }
    }

    fn clear_turn(&mut self, mover: usize) {
        use EventKind::{Kept, PigRolled, Rolled};
        let mut log = std::mem::take(&mut self.log);
        log.retain(|event| !matches!(event.kind, PigRolled { .. } | Rolled { .. } | Kept { .. }));
        *self = Self { mover, log, ..Self::default() };
    }

    fn take_in(&mut self, event: &Event, to_move: usize) {
        if dice_in(event.kind).is_some() {
            self.pick_up(event.seat);
            self.follows_hot_dice = std::mem::take(&mut self.made_hot_dice);
        }
        // A turn on a score pad ends with no roll before it.
        let is_whole_turn = matches!(
            event.kind,
            EventKind::Banked { .. } | EventKind::Bust { .. } | EventKind::PigBust { .. }
        );
        if is_whole_turn && (self.end.is_some() || event.seat != self.mover) {
            self.clear_turn(event.seat);
        }
        match event.kind {
            EventKind::PigRolled { face, turn_total, .. } => {
                self.rolls.push(face);
                self.turn_total = turn_total;
            }
            EventKind::PigBust { face, lost, is_wipe_out, .. } => {
                self.rolls.extend(face);
                (self.end, self.is_wipe_out) = (Some(TurnEnd::Bust(lost)), is_wipe_out);
            }
            EventKind::Rolled { roll, .. } => self.roll = roll,
            EventKind::RolledWin(roll) => (self.roll, self.kept) = (roll, Some(roll)),
            EventKind::Bust { roll, lost, penalty, overshot, .. } => {
                self.overshot = overshot;
                (self.roll, self.end, self.penalty) = (roll, Some(TurnEnd::Bust(lost)), penalty);
            }
            EventKind::Kept { dice, turn_total, hot_dice, .. } => {
                (self.kept, self.turn_total) = (Some(dice), turn_total);
                (self.made_hot_dice, self.follows_hot_dice) = (hot_dice, false);
            }
            EventKind::Piggybacked(offer) => {
                self.clear_turn(event.seat);
                self.turn_total = offer.turn_total;
            }
            EventKind::Banked { points, .. } => self.end = Some(TurnEnd::Banked(points)),
            EventKind::Resigned if event.seat == self.mover => self.clear_turn(to_move),
            EventKind::MatchBegan(_) => *self = Self { mover: event.seat, ..Self::default() },
            EventKind::Resigned
            | EventKind::ScoreSet(_)
            | EventKind::Joined
            | EventKind::Won(_)
            | EventKind::Finished { .. }
            | EventKind::StreakGrew { .. }
            | EventKind::RunEnded(_)
            | EventKind::Undone
            | EventKind::CorrectionUndone
            | EventKind::Corrected { .. } => {}
        }
        self.log.push(event.clone());
    }
}

/// The dice that fell, if this is a roll.
fn dice_in(kind: EventKind) -> Option<Hand> {
    match kind {
        EventKind::PigRolled { pieces, .. } | EventKind::PigBust { face: Some(_), pieces, .. } => {
            Some(Hand::first(pieces.count()))
        }
        EventKind::Rolled { roll, .. }
        | EventKind::RolledWin(roll)
        | EventKind::Bust { roll, .. }
            if !roll.is_empty() =>
        {
            Some(roll.hand())
        }
        _ => None,
    }
}
