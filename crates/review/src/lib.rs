//! What was luck and what was a mistake, in a recorded game or run.
//!
//! Every decision is valued against perfect play, and every roll against its expectation, so that
//! the starting chance, the luck and the mistakes add up to the result.
//!
//! ```
//! use play::{Rolls, Seat, Session};
//!
//! let seats = [Seat::for_pig("hold-10")?, Seat::for_pig("optimal")?];
//! let mut session = Session::pig(pig_core::Game::new(Default::default()), seats, Rolls::Chosen(1))?;
//! session.advance_all()?;
//!
//! let games = review::review(&session.record(), session.tables(), &strategy::Options::new())?;
//! let (timid, optimal) = (&games[0].players[0], &games[0].players[1]);
//! assert!(timid.lost > 0.0 && optimal.lost == 0.0);
//! println!("{}", timid.mistakes[0]);
//! # Ok::<(), play::Error>(())
//! ```

mod game;
mod ledger;
mod player;

pub use game::GameReview;
#[doc(hidden)]
pub use game::worst_of_run;
pub use ledger::review;
pub use player::{Mistake, PlayerReview, by_theme};
