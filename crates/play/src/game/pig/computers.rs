use std::sync::Mutex;

use hall_of_fame::Name;
use pig_core::{Move, Position};
use strategy::Options;
use strategy::pig::{HoldTable, Level, Player, Policy, Solution, Solvers};
use text::Grouped;

use super::game;
use crate::advice::pig_move_by_points;
use crate::game::{Aim, Computer, lock};
use crate::{Action, Character, Error, Seat, Table, Tables};

impl Seat {
    /// A built-in Pig policy.
    pub fn pig_level(level: Level) -> Self {
        // `hold-0` plays as `hold-1` does, but a save could not read its name back.
        let level = if level == Level::Hold(0) { Level::Hold(1) } else { level };
        Self::computer(level.to_string().parse().unwrap_or_default(), level)
    }

    /// A Pig policy from a table, which a save holds whole.
    pub fn pig_table(name: Name, table: HoldTable) -> Self {
        Self::computer(name, table)
    }

    /// A Pig bot of your own. Clones of the session share it.
    pub fn pig_bot(name: Name, bot: impl Player + Send + 'static) -> Self {
        Self::computer(name, Bot(Mutex::new(bot)))
    }
}

/// The ladder's rivals, weakest first, and the index of the default one.
pub(crate) fn rivals() -> (Vec<Seat>, usize) {
    let levels = [Level::Hold(15), Level::Hold(20), Level::Race, Level::Optimal];
    (levels.map(Seat::pig_level).into(), 0)
}

pub(crate) fn character(level: Level) -> Character {
    match level {
        Level::Hold(15) => {
            Character::new("Truffle", "snuffles up 15 points, and bolts for the sty")
        }
        Level::Hold(20) => Character::new("Hamlet", "broods, but always stops at 20 in the end"),
        Level::Hold(total) => {
            Character::new("Trotter", format!("trots to {}, and no further", Grouped(total)))
        }
        Level::Race => Character::new("Rasher", "gets rasher when behind, and sprints for home"),
        _ => Character::new("The Empress", "has weighed every roll, and forgives nothing"),
    }
}

/// `Action::Hold` if `decide` holds, or `None` for a roll. It is not asked before a turn's first
/// roll.
fn hold_if(
    table: &Table,
    decide: impl FnOnce(&Position) -> Result<Move, Error>,
) -> Result<Option<Action>, Error> {
    let position = game(table)?.position().filter(|at| at.turn_total() > 0);
    let choice = position.as_ref().map(decide).transpose()?;
    Ok((choice == Some(Move::Hold)).then_some(Action::Hold))
}

impl Computer for Level {
    fn check(&self, table: &Table) -> Result<(), Error> {
        let rules = game(table)?.rules();
        Ok(self.aim(table).map_or(Ok(()), |_| Solution::size(rules).map(drop))?)
    }

    fn action(&self, table: &Table, tables: &Tables, aim: Aim) -> Result<Option<Action>, Error> {
        hold_if(table, |at| {
            if self.aim(table) > Some(aim) {
                return Ok(pig_move_by_points(at));
            }
            Ok(tables.as_solvers::<Solvers>()?.policy(*self, &Options::new())?.decide(at))
        })
    }

    fn aim(&self, _: &Table) -> Option<Aim> {
        (*self == Self::Optimal).then_some(Aim::Win)
    }

    fn describe(&self) -> Option<String> {
        Some(Level::describe(*self))
    }

    fn character(&self) -> Option<Character> {
        Some(character(*self))
    }

    #[cfg(feature = "serde")]
    fn stored(&self) -> crate::stored::StoredSeat {
        crate::stored::StoredSeat::Level(self.to_string())
    }
}

impl Computer for HoldTable {
    fn check(&self, table: &Table) -> Result<(), Error> {
        Ok(self.check_game(game(table)?.rules())?)
    }

    fn action(&self, table: &Table, _: &Tables, _: Aim) -> Result<Option<Action>, Error> {
        hold_if(table, |at| Ok(self.decide(at)))
    }

    #[cfg(feature = "serde")]
    fn stored(&self) -> crate::stored::StoredSeat {
        crate::stored::StoredSeat::Table(self.to_csv())
    }
}

struct Bot<P>(Mutex<P>);

impl<P: Player + Send> Computer for Bot<P> {
    fn check(&self, table: &Table) -> Result<(), Error> {
        Ok(lock(&self.0).check_game(game(table)?.rules())?)
    }

    fn action(&self, table: &Table, _: &Tables, _: Aim) -> Result<Option<Action>, Error> {
        hold_if(table, |at| Ok(lock(&self.0).play(at)))
    }
}
