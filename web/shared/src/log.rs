//! Counts of a table's entries: they tell an order that is out of date, and a log that is full.

use play::{Action, Change, NotNow, Request};

use crate::error::{Result, require};
use crate::{Entry, Order};

/// The longest log, which holds some fifty games.
const MOST_BYTES: usize = 1 << 20;
/// No game starts past this, so that an ordinary one is never cut off.
const MOST_BYTES_TO_START: usize = MOST_BYTES / 4 * 3;
const MOST_ON_PAD: u64 = 1_000;
/// A pad keeps a copy of itself from before each correction.
const MOST_CORRECTIONS: usize = 100;
/// Past this nobody joins, so that one visitor cannot fill the log.
const MOST_CHANGES: usize = 100;

/// Here a lobby counts as a game.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Log {
    pub(crate) entries: u64,
    bytes: usize,
    /// The entries before the latest game.
    pub(crate) before_game: u64,
    /// Those up to its latest move, or its start.
    up_to_move: u64,
    /// Those up to the latest change to the table.
    up_to_table: u64,
    /// In the latest game, the corrections and the changes to the table.
    corrections: usize,
    changes: usize,
}

impl Log {
    pub(crate) fn count(&mut self, entry: &Entry, bytes: usize, is_new_game: bool) {
        if is_new_game {
            (self.before_game, self.up_to_move) = (self.entries, self.entries + 1);
            (self.corrections, self.changes) = (0, 0);
        }
        (self.entries, self.bytes) = (self.entries + 1, self.bytes + bytes);
        match entry {
            Entry::Table(_) => (self.up_to_table, self.changes) = (self.entries, self.changes + 1),
            Entry::Move(change) => {
                self.up_to_move = self.entries;
                self.corrections +=
                    usize::from(matches!(change, Change::Written(Request::Correct { .. })));
            }
            Entry::Seed(_) => {}
        }
    }

    /// Refuses an order whose giver had not seen the entries that it depends on.
    pub(crate) fn check_current(&self, after: u64, order: &Order, is_pad: bool) -> Result<()> {
        let least = match order {
            Order::Play(Request::Play(Action::Resign(_))) if !is_pad => self.before_game + 1,
            Order::Join(_) | Order::Leave | Order::Start => self.before_game + 1,
            Order::Play(_) | Order::Rematch | Order::Reseat => self.up_to_move,
            Order::Arrange(_) | Order::HandOver(_) | Order::TakeBack => self.up_to_table,
        };
        require((least..=self.entries).contains(&after), NotNow::OutOfDate)
    }

    pub(crate) fn check_room(&self) -> Result<()> {
        require(
            self.bytes < MOST_BYTES,
            "this table has reached its limit of moves, so open a new one",
        )
    }

    pub(crate) fn check_room_to_start(&self) -> Result<()> {
        require(
            self.bytes < MOST_BYTES_TO_START,
            "this table has had all its games, so open a new one",
        )
    }

    pub(crate) fn check_room_to_join(&self) -> Result<()> {
        require(self.changes < MOST_CHANGES, "too many people have come and gone at this table")
            .and(self.check_room())
    }

    /// `on_pad` is a pad's entries so far. A game that has reached a limit can still be ended.
    pub(crate) fn check_room_for(&self, request: &Request, on_pad: Option<u64>) -> Result<()> {
        match request {
            Request::Play(Action::Resign(_) | Action::Winner(_)) => Ok(()),
            _ if on_pad >= Some(MOST_ON_PAD) => {
                Err("a shared pad takes 1,000 entries at most".into())
            }
            Request::Correct { .. } if self.corrections >= MOST_CORRECTIONS => {
                Err("a shared pad takes 100 corrections at most".into())
            }
            _ => self.check_room(),
        }
    }
}
