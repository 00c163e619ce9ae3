use std::sync::Mutex;

use hall_of_fame::Name;
use strategy::Options;
use strategy::hotdice::{Level, NearPerfect, Player, Solvers};
use text::Grouped;

use super::analyst::level_for;
use super::game;
use crate::game::{Aim, Computer, lock};
use crate::{Action, Character, Error, Seat, Table, Tables};

impl Seat {
    /// A built-in Hot Dice policy.
    pub fn hotdice_level(level: Level) -> Self {
        // `bank-0` and below play as `bank-1` does, but a save could not read their names back.
        let level = if let Level::Bank(..1) = level { Level::Bank(1) } else { level };
        Self::computer(level.to_string().parse().unwrap_or_default(), level)
    }

    /// A Hot Dice bot of your own. Clones of the session share it.
    pub fn hotdice_bot(name: Name, bot: impl Player + Send + 'static) -> Self {
        Self::computer(name, Bot(Mutex::new(bot)))
    }
}

/// The levels, weakest first, and the index of the default one.
pub(crate) fn rivals() -> (Vec<Seat>, usize) {
    let levels =
        [Level::Relaxed, Level::Careful, Level::Expert, Level::NearPerfect, Level::Perfect];
    (levels.map(Seat::hotdice_level).into(), 2)
}

/// Asks the player what it does next, and checks that this is legal. `None` means that it rolls.
fn checked_move(table: &Table, player: &mut impl Player) -> Result<Option<Action>, Error> {
    let game = game(table)?;
    let Some(decision) = game.decision() else {
        let takes = game.piggyback().is_some() && player.piggybacks(game);
        return Ok(takes.then_some(Action::Piggyback));
    };
    let (seat, choice) = (table.current(), player.play(&decision));
    decision.check(choice).map_err(|reason| Error::BotMove { seat, choice, reason })?;
    Ok(Some(Action::Move(choice)))
}

impl Computer for Level {
    fn check(&self, table: &Table) -> Result<(), Error> {
        if game(table)?.scores().len() > 2 && *self == Self::Perfect {
            return Err(strategy::Error::TwoPlayersOnly.into());
        }
        if self.aim(table) == Some(Aim::Win) {
            Tables::new(table).analyst().time_to_solve(Aim::Win, table)?;
        }
        Ok(())
    }

    fn action(&self, table: &Table, tables: &Tables, aim: Aim) -> Result<Option<Action>, Error> {
        let level = match self.aim(table) {
            Some(own) if matches!(self, Self::Perfect | Self::NearPerfect) => {
                level_for(own.min(aim))
            }
            _ => *self,
        };
        if !table.has_choice() {
            return Ok(None);
        }
        checked_move(table, &mut tables.as_solvers::<Solvers>()?.policy(level, &Options::new())?)
    }

    fn aim(&self, table: &Table) -> Option<Aim> {
        match self {
            Self::Bank(_) | Self::Relaxed => None,
            Self::Careful | Self::Expert => Some(Aim::Points),
            _ if self.falls_back(table) => Some(Aim::Points),
            _ => Some(Aim::Win),
        }
    }

    fn falls_back(&self, table: &Table) -> bool {
        *self == Self::NearPerfect
            && game(table).is_ok_and(|game| NearPerfect::check_dice(game).is_err())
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
            Self::NearPerfect => Character::new("Vesta", "watches every score, and plays to win"),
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
        checked_move(table, &mut *lock(&self.0))
    }
}
