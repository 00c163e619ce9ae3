//! Games in progress: people and computers in their seats, what they ask for, and a record that
//! replays to the same end.
//!
//! A [`Request`] is what a person asks for, an [`Action`] what was played, an [`Event`] what
//! happened, and a [`View`] what is shown. A program drives a [`Session`]. A screen drives a
//! [`Host`], which adds the selected dice, the questions and the view.
//!
//! ```
//! use play::{Request, Rolls, Seat, Session, Waiting};
//!
//! let game = pig_core::Game::new(pig_core::Rules::STANDARD);
//! let seats = [Seat::for_pig("Ada")?, Seat::for_pig("optimal")?];
//! let mut session = Session::pig(game, seats, Rolls::Chosen(7))?;
//! loop {
//!     let events = match session.waiting() {
//!         Waiting::Over => break,
//!         Waiting::Person(_) if session.game().turn_total() < 20 => session.act(Request::Roll)?,
//!         Waiting::Person(_) => session.act(Request::Stop)?,
//!         _ => session.advance()?,
//!     };
//!     events.iter().for_each(|event| println!("{event}"));
//! }
//! assert_eq!(session.record().games()[0].end(), session.game());
//! # Ok::<(), play::Error>(())
//! ```

// Each module imports only those above it in this list.
mod error;

mod game;

mod advice;

mod tables;

mod seat;

mod record;

mod session;

mod host;

pub use advice::{Hint, HotDiceAdvice, PigAdvice, PiggybackAdvice};
pub use error::{Error, NotNow};
pub use game::{
    Action, Character, Event, EventKind, Game, GameKind, Guide, Objective, Pace, Position, Request,
    Rules, Throw,
};
pub use host::{
    Ask, Cell, Die, DieState, Host, Message, Offer, Player, Question, Row, Selection, Step, Tone,
    Turn, TurnEnd, View, Work, Worth,
};
pub use record::{Chances, GameRecord, Record, Solo, Summary};
pub use seat::{Participant, Seat};
pub use session::{Change, Command, Mode, NewGame, Rolls, Session, Waiting};
pub use tables::{TableCache, Tables, Verdict};
