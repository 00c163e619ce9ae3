//! The quick table: chances in the game for two that are good enough to play by, in a moment.
//!
//! It solves the game with no penalty and no piggybacks, at only some of the scores. Busts in a row
//! and a piggyback on offer then count for the points that they are worth. `docs/solvers.md` has
//! the method.

mod coarse;
mod grid;
mod table;

pub(crate) use table::QuickTable;
