use std::sync::Mutex;

use hall_of_fame::Name;
use hotdice_core::{Decision, Move};
use strategy::Options;
use strategy::hotdice::{Level, Player, Policy, Solvers};
use text::Grouped;

use super::analyst::level_for;
use super::game;
use crate::game::{Aim, Computer, lock};
use crate::{Action, Character, Error, Seat, Table, Tables};

impl Seat {
    /// A built-in Hot Dice policy.
    pub fn hotdice_level(level: Level) -> Self {
        // These play alike, and a save needs a name that it can read.
        let level = if let Level::Bank(..1) = level { Level::Bank(1) } else { level };
        Self::computer(level.to_string().parse().unwrap_or_default(), level)
    }

    /// A Hot Dice bot of your own. Clones of the session share it.
    pub fn hotdice_bot(name: Name, bot: impl Player + Send + 'static) -> Self {
        Self::computer(name, Bot(Mutex::new(bot)))
    }
}

/// The levels, weakest first, and the place of the usual one among them.
pub(crate) fn rivals() -> (Vec<Seat>, usize) {
    let levels = [Level::Relaxed, Level::Careful, Level::Expert, Level::Perfect];
    (levels.map(Seat::hotdice_level).into(), 2)
}

/// The move that `decide` makes, once it is known to be legal, unless a roll is due.
fn checked_move(
    table: &Table,
    decide: impl FnOnce(&Decision) -> Result<Move, Error>,
) -> Result<Option<Action>, Error> {
    let Some(decision) = game(table)?.decision() else { return Ok(None) };
    let (seat, choice) = (table.current(), decide(&decision)?);
    decision.check(choice).map_err(|reason| Error::BotMove { seat, choice, reason })?;
    Ok(Some(Action::Move(choice)))
}

impl Computer for Level {
    fn check(&self, table: &Table) -> Result<(), Error> {
        game(table)?;
        if self.aim() == Some(Aim::Win) {
            Tables::new(table).analyst().time_to_solve(Aim::Win, table)?;
        }
        Ok(())
    }

    fn action(&self, table: &Table, tables: &Tables, aim: Aim) -> Result<Option<Action>, Error> {
        let level = if self.aim() > Some(aim) { level_for(aim) } else { *self };
        checked_move(table, |decision| {
            Ok(tables.as_solvers::<Solvers>()?.policy(level, &Options::new())?.decide(decision))
        })
    }

    fn aim(&self) -> Option<Aim> {
        match self {
            Self::Bank(_) | Self::Relaxed => None,
            Self::Careful | Self::Expert => Some(Aim::Points),
            _ => Some(Aim::Win),
        }
    }

    fn describe(&self) -> Option<String> {
        Some(Level::describe(*self))
    }

    fn character(&self) -> Option<Character> {
        Some(match *self {
            Self::Bank(total) => Character::new(
                "Kettle",
                format!("whistles at {}, and pours it all", Grouped(total)),
            ),
            Self::Relaxed => Character::new("Ember", "scoops up every point, and is soon content"),
            Self::Careful => Character::new("Flint", "knows the odds, but hates to be burnt"),
            Self::Expert => Character::new("Blaze", "hunts points, whatever the score"),
            _ => Character::new("Phoenix", "lives to win, and is fiercest from behind"),
        })
    }

    #[cfg(feature = "serde")]
    fn stored(&self) -> crate::stored::StoredSeat {
        crate::stored::StoredSeat::Level(self.to_string())
    }
}

struct Bot<P>(Mutex<P>);

impl<P: Player + Send> Computer for Bot<P> {
    fn check(&self, table: &Table) -> Result<(), Error> {
        let game = game(table)?;
        Ok(lock(&self.0).check_game(game.rules(), game.scores().len())?)
    }

    fn action(&self, table: &Table, _: &Tables, _: Aim) -> Result<Option<Action>, Error> {
        checked_move(table, |decision| Ok(lock(&self.0).play(decision)))
    }
}
