//! A game or a ladder run in progress, which takes commands and keeps its record.

mod command;
mod computer;
mod daily;
mod hints;
mod moves;
mod new_game;
mod pad;
mod remote;
mod results;
mod rolls;
mod save;
mod state;
mod undo;

pub use command::Command;
pub use new_game::NewGame;
pub use remote::Change;
pub use rolls::Rolls;
pub use state::{Mode, Session, Waiting};
