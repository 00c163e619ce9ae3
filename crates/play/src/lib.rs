//! A game or a ladder run in progress: people and policies in its seats, its events and hints, and
//! a record that replays to the same end. A program drives a [`Session`], and a front end for
//! people drives a [`Host`], which adds the selection, the questions and a [`View`] to draw.
//!
//! Two names are close: a [`Table`] is the state of one game of either kind, and [`Tables`] are the
//! solved values behind hints, computers and reviews.
//!
//! ```
//! use play::{Command, Rolls, Seat, Session, Waiting};
//!
//! let game = pig_core::Game::new(pig_core::Rules::STANDARD);
//! let seats = [Seat::for_pig("Ada")?, Seat::for_pig("optimal")?];
//! let mut session = Session::pig(game, seats, Rolls::Chosen(7))?;
//! loop {
//!     let events = match session.waiting() {
//!         Waiting::Over => break,
//!         Waiting::Person(_) if session.table().turn_total() < 20 => session.act(Command::Roll)?,
//!         Waiting::Person(_) => session.act(Command::Hold)?,
//!         _ => session.advance()?,
//!     };
//!     events.iter().for_each(|event| println!("{event}"));
//! }
//! assert_eq!(session.record().games()[0].end(), session.table());
//! # Ok::<(), play::Error>(())
//! ```

mod advice;
mod chances;
mod command;
mod error;
mod event;
mod game;
mod guide;
mod host;
mod kind;
mod record;
mod seat;
mod session;
mod situation;
#[cfg(feature = "serde")]
mod stored;
mod table;
mod tables;

pub use advice::{Hint, HotDiceAdvice, Objective, PigAdvice, PiggybackAdvice};
pub use chances::Chances;
pub use command::Command;
pub use error::{Error, NotNow};
pub use event::{Event, EventKind};
pub use guide::Guide;
pub use host::{
    Ask, Die, DieState, Host, Message, Offer, Pace, Player, Question, Request, Selection, Step,
    Throw, Tone, Turn, TurnEnd, View, Work, Worth,
};
pub use kind::GameKind;
pub use record::{GameRecord, Record};
pub use seat::{Character, Participant, Seat};
pub use session::{PadTurn, Rolls, Session, Waiting};
pub use situation::Situation;
pub use table::{Action, Table};
pub use tables::{Tables, Verdict};
