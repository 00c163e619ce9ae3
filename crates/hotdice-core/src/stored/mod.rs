//! The serialized forms of rules and games, which are checked on the way in.
//!
//! A format with no field names, such as postcard, cannot gain a field. So whatever version 1 could
//! hold is still written as it was, and anything newer goes in a new variant of one of its enums.

mod game;
mod rules;

pub(crate) use game::StoredGame;
