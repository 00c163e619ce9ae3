//! The record file and the save file.

mod action;
mod record;
mod save;

pub(crate) use save::StoredSeat;
