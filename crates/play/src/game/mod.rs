//! What a game is to the rest of this crate, and so to every crate above it.
//!
//! A game gives three things: its state as a [`Game`], its solved tables as an [`Analyst`], and its
//! policies as [`Computer`]s. A new one also gets a variant in `Table` and in `GameKind`. `pig` is
//! the short example.

pub(crate) mod hotdice;
pub(crate) mod pig;

use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use dice_core::{Dice, SeededDice};
use hotdice_core::{Keep, Piggyback, Points, Then};
use strategy::Options;

use crate::{
    Action, Character, Command, Error, EventKind, GameKind, Guide, Hint, Seat, Situation, Table,
    Tables, Throw, Verdict, Worth,
};

/// A game in progress. The methods with a default are for what not every game has, such as keeps.
pub(crate) trait Game {
    fn kind(&self) -> GameKind;
    fn scores(&self) -> Vec<Points>;
    fn goal(&self) -> Points;
    fn current(&self) -> usize;
    fn turn_total(&self) -> Points;
    fn winner(&self) -> Option<usize>;

    /// Whether the player to move has a choice, and need not simply roll.
    fn has_choice(&self) -> bool;

    /// The decision before the player to move, unless they can only roll.
    fn situation(&self) -> Option<Situation>;

    /// Plays an action, and says what happened. An illegal one changes nothing.
    fn narrate(&mut self, action: Action) -> Result<Vec<EventKind>, Error>;

    /// The action as a record keeps it. Where a move names only faces, this says which dice they
    /// are, so that a replay need not choose again.
    fn as_recorded(&self, action: Action) -> Action {
        action
    }

    /// A command in words. Where it matters which die is kept, they name it.
    fn describe(&self, command: Command) -> String {
        command.to_string()
    }

    /// The name of a seat's die, by its place, unless that seat's dice are all fair.
    fn die_name(&self, _seat: usize, _place: usize) -> Option<String> {
        None
    }

    /// The dice to be rolled next, or why no roll may come next.
    fn throw(&self) -> Result<Throw, Error>;

    /// The next roll from a seat's stream.
    fn roll(&self, stream: &mut SeededDice) -> Result<Action, Error>;

    /// The roll that a record writes as these faces.
    #[cfg(feature = "serde")]
    fn read_roll(&self, faces: &str) -> Option<Action>;

    /// The game's own command in a lower-case line, if there is one.
    fn parse(&self, line: &str) -> Result<Option<Command>, Error>;

    /// What may be typed to play a turn.
    fn how_to_type(&self) -> &'static str;

    /// The command that rolls on or stops with these dice selected, and its label.
    fn command(&self, then: Then, selected: Dice) -> (Command, String);

    /// The rules in a few words, such as `farkle to 5,000`.
    fn outline(&self) -> String;
    fn guide(&self) -> Guide;

    /// Tables for these rules, with nothing solved yet.
    fn tables(&self) -> Tables;

    /// The built-in policy with this name.
    fn level(&self, name: &str) -> Result<Seat, strategy::UnknownPolicy>;

    /// The policy in the text of a policy file.
    #[cfg(feature = "serde")]
    fn policy_file(&self, _text: &str) -> Result<Seat, Box<dyn std::error::Error>> {
        Err(Error::OtherGame.into())
    }

    /// The oldest version of records and saves that can hold this game.
    #[cfg(feature = "serde")]
    fn format_version(&self) -> u32 {
        1
    }

    /// The piggyback that the player to move may take.
    fn piggyback(&self) -> Option<Piggyback> {
        None
    }

    /// Whether its chances of winning are estimates.
    fn has_estimates(&self) -> bool {
        false
    }

    fn has_resigned(&self, _seat: usize) -> bool {
        false
    }

    /// Whether dice are set aside in this game.
    fn has_keeps(&self) -> bool {
        false
    }

    /// The keeps to choose among, with the most points first. Empty unless a roll waits for one.
    fn keeps(&self) -> Vec<Keep> {
        Vec::new()
    }

    /// What these dice of the waiting roll would bring as a keep.
    fn worth(&self, _selected: Dice) -> Result<Worth, Error> {
        Err(Error::OtherGame)
    }

    /// Why a person should think again about a legal command.
    fn warning(&self, _command: Command) -> Option<String> {
        None
    }

    /// A word or two beside a seat's score, such as `not open` or `2 busts`.
    fn status(&self, _seat: usize) -> Option<String> {
        None
    }

    /// What is special about the turn of the player to move, who has this name.
    fn alert(&self, _name: &str) -> Option<String> {
        None
    }
}

/// What a computer or a hint plays for: the turn's expected points, or the chance of winning. Each
/// aim has its own solved tables. Those for points take far less time, so `Points` is the fallback,
/// and orders below `Win`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Aim {
    Points,
    Win,
}

/// The solved tables of one set of rules. Whatever is asked of it is solved first, if need be.
pub(crate) trait Analyst: Any + Debug + Send + Sync + RefUnwindSafe {
    fn fits(&self, table: &Table) -> bool;

    /// Roughly how long these tables take to solve, or why this game cannot have them.
    fn time_to_solve(&self, aim: Aim, table: &Table) -> Result<Duration, strategy::Error>;
    fn is_ready(&self, aim: Aim) -> bool;
    fn prepare(&self, aim: Aim, options: &Options) -> Result<(), Error>;

    /// Each seat's chance of winning, if all play their best. They add up to 1.
    fn chances(&self, table: &Table) -> Result<Vec<f64>, Error>;

    /// The move that this action makes, beside the best one. `None` if the player had no choice.
    fn verdict(&self, table: &Table, action: Action) -> Result<Option<Verdict>, Error>;
    fn hint(&self, table: &Table, aim: Aim) -> Result<Hint, Error>;

    /// What a tutor would say of this command, if it is a costly one.
    fn critique(&self, table: &Table, aim: Aim, played: Command) -> Result<Option<String>, Error>;

    /// The table for the win as bytes, which `load` takes in.
    fn to_bytes(&self) -> Result<Vec<u8>, Error>;
    fn load(&self, bytes: &[u8]) -> Result<(), Error>;
}

/// What makes a seat's moves in place of a person.
pub(crate) trait Computer: Send + Sync + RefUnwindSafe {
    /// Refuses a game that it cannot play.
    fn check(&self, table: &Table) -> Result<(), Error>;

    /// Its next action, or `None` if it rolls. `aim` is the best that the tables allow for now:
    /// with `Aim::Points`, a level that plays for the win goes by points instead.
    fn action(&self, table: &Table, tables: &Tables, aim: Aim) -> Result<Option<Action>, Error>;

    /// Which solved tables it needs in this game, if any.
    fn aim(&self, _table: &Table) -> Option<Aim> {
        None
    }

    /// Whether it would play for the win, but must go by points in this game.
    fn falls_back(&self, _table: &Table) -> bool {
        false
    }

    fn describe(&self) -> Option<String> {
        None
    }

    fn character(&self) -> Option<Character> {
        None
    }

    /// What a save holds of it.
    #[cfg(feature = "serde")]
    fn stored(&self) -> crate::stored::StoredSeat {
        crate::stored::StoredSeat::Bot
    }
}

/// Locks a bot, even if an earlier call to it panicked.
fn lock<T: ?Sized>(bot: &Mutex<T>) -> MutexGuard<'_, T> {
    bot.lock().unwrap_or_else(PoisonError::into_inner)
}
