use std::time::Duration;

use strategy::hotdice::{Alone, Banker, Level, NearPerfect};
use strategy::{Options, Size};

use super::{Aim, Verdict, hotdice, pig};
use crate::{Action, Error, Game, Hint, Rules};

/// The solved tables of one set of rules. Each is solved at first need, and clones share them, so
/// one solve can serve any number of sessions and reviews.
///
/// ```
/// use play::{Rolls, Session, Tables};
///
/// let mut first = Session::ladder(None, Rolls::Secret(1))?;
/// let tables = Tables::new(first.game().rules());
/// tables.solve(&strategy::Options::new())?;
/// first.use_tables(&tables)?;
///
/// // In another process, such as the page of a web worker:
/// let second = Session::ladder(None, Rolls::Secret(2))?;
/// second.tables().load(&tables.to_bytes()?)?;
/// assert!(second.tables().is_solved());
/// # Ok::<(), play::Error>(())
/// ```
#[derive(Clone, Debug)]
pub enum Tables {
    /// For Pig.
    Pig(strategy::pig::Solvers),
    /// For Hot Dice.
    HotDice(strategy::hotdice::Solvers),
    /// For someone who plays either game alone. Their table takes only a moment, so it counts as
    /// ready, and is solved when it is first used.
    Alone(Box<Self>),
}

/// A game with the tables of its own rules.
enum Solved<'a> {
    Pig(&'a strategy::pig::Solvers, &'a pig_core::Game),
    HotDice(&'a strategy::hotdice::Solvers, &'a hotdice_core::Game),
}

impl Tables {
    /// Tables for these rules, with nothing solved yet.
    pub fn new(rules: Rules) -> Self {
        match rules {
            Rules::Alone(rules) => Self::Alone(Self::new(*rules).into()),
            Rules::Pig(rules) => Self::Pig(strategy::pig::Solvers::new(rules)),
            Rules::HotDice(rules) => Self::HotDice(strategy::hotdice::Solvers::new(rules)),
        }
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        match self {
            Self::Pig(it) => Rules::Pig(it.rules()),
            Self::HotDice(it) => Rules::HotDice(it.rules().clone()),
            Self::Alone(it) => Rules::Alone(it.rules().into()),
        }
    }

    /// The size of the exact table, unless it is past the solver's limits.
    pub fn size(&self) -> Result<Size, Error> {
        Ok(match self {
            Self::Pig(solvers) => strategy::pig::Solution::size(solvers.rules())?,
            Self::HotDice(solvers) => solvers.size()?,
            Self::Alone(_) => Size::NOTHING,
        })
    }

    /// Whether there is nothing left to solve: the exact table is ready, or is too large and the
    /// quick one is.
    pub fn is_solved(&self) -> bool {
        self.is_ready(Aim::Exact)
    }

    /// Whether either table for the win is ready.
    pub fn is_usable(&self) -> bool {
        self.is_ready(Aim::Win)
    }

    /// Whether only a quick table is ready, so that all chances are estimates.
    pub fn is_quick(&self) -> bool {
        matches!(self, Self::HotDice(solvers) if solvers.solved().is_some_and(|it| it.is_quick()))
    }

    /// Solves the exact table, or if that is too large, the quick one.
    pub fn solve(&self, options: &Options) -> Result<(), Error> {
        self.solve_within(Duration::MAX, options)
    }

    /// Solves the exact table if it [is within](Size::is_within) this time, or if the options' cache
    /// has it. Otherwise it solves the quick one. Pig has only an exact table.
    pub fn solve_within(&self, patience: Duration, options: &Options) -> Result<(), Error> {
        Ok(match self {
            Self::Pig(solvers) => solvers.solution(options).map(drop),
            Self::HotDice(solvers) => solvers.within(patience, options).map(drop),
            Self::Alone(_) => Ok(()),
        }?)
    }

    /// Each seat's chance of winning, if all play their best from here. They add up to 1. They come
    /// from the best table that is ready. If none is, it is [solved](Self::solve) first.
    pub fn chances(&self, game: &Game) -> Result<Vec<f64>, Error> {
        if game.is_alone() { Err(strategy::Error::Alone.into()) } else { self.values(game) }
    }

    /// The same, or for someone who plays alone the value of their [objective](Game::objective).
    pub fn values(&self, game: &Game) -> Result<Vec<f64>, Error> {
        self.check(Aim::Win, game)?;
        match self.with(game)? {
            Solved::Pig(solvers, game) => pig::values(solvers, game),
            Solved::HotDice(solvers, game) => Ok(hotdice::values(solvers, game)?),
        }
    }

    /// The move that this action would make, beside the best one. `None` if the player has no
    /// choice.
    pub fn verdict(&self, game: &Game, action: Action) -> Result<Option<Verdict>, Error> {
        if action.seat().is_some() || action.is_written() {
            return self.check_fits(game).map(|()| None);
        }
        let (all, played) = (self.verdicts(game)?, game.choice_in(action));
        let made =
            all.iter().find(|it| game.is_same_choice(it.played, played)).filter(|_| all.len() > 1);
        Ok(made.map(|&made| Verdict { played, ..made }))
    }

    /// The same for every legal move, with the best first.
    pub fn verdicts(&self, game: &Game) -> Result<Vec<Verdict>, Error> {
        match self.with(game)? {
            Solved::Pig(solvers, game) => pig::verdicts(solvers, game),
            Solved::HotDice(solvers, game) => hotdice::verdicts(solvers, game),
        }
    }

    /// That same table as bytes, for [`load`](Self::load) in the same version of pushluck.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        Ok(match self {
            Self::Pig(solvers) => solvers.solution(&Options::new())?.to_bytes()?,
            Self::HotDice(solvers) => hotdice::table(solvers)?.to_bytes()?,
            Self::Alone(_) => Vec::new(),
        })
    }

    /// Takes in a table that was solved elsewhere, if it is for these rules.
    pub fn load(&self, bytes: &[u8]) -> Result<(), Error> {
        Ok(match self {
            Self::Pig(it) => it.insert(strategy::pig::Solution::from_bytes(it.rules(), bytes)?),
            Self::HotDice(it) => it.load(bytes),
            Self::Alone(_) => Ok(()),
        }?)
    }

    /// Refuses a game that these tables cannot serve with this aim.
    pub(crate) fn check(&self, aim: Aim, game: &Game) -> Result<(), Error> {
        match (self.with(game)?, aim) {
            (Solved::Pig(..), Aim::Points) => Ok(()),
            (Solved::HotDice(solvers, _), Aim::Points) => {
                Ok(Banker::size(solvers.rules()).map(drop)?)
            }
            (Solved::Pig(solvers, _), Aim::Win | Aim::Exact) => {
                Ok(strategy::pig::Solution::size(solvers.rules()).map(drop)?)
            }
            (Solved::HotDice(solvers, game), _) if game.is_alone() => {
                Ok(Alone::check(solvers.rules())?)
            }
            (Solved::HotDice(solvers, game), Aim::Win | Aim::Exact) => {
                Ok(NearPerfect::check_dice(game).and_then(|()| solvers.check_quick())?)
            }
        }
    }

    pub(crate) fn check_fits(&self, game: &Game) -> Result<(), Error> {
        self.with(game).map(drop)
    }

    pub(crate) fn is_ready(&self, aim: Aim) -> bool {
        match (self, aim) {
            (Self::Pig(_), Aim::Points) | (Self::Alone(_), _) => true,
            (Self::Pig(solvers), _) => solvers.is_ready(strategy::pig::Level::Optimal),
            (Self::HotDice(solvers), Aim::Points) => solvers.is_ready(Level::Expert),
            (Self::HotDice(solvers), Aim::Exact) if solvers.size().is_ok() => {
                solvers.is_ready(Level::Perfect)
            }
            (Self::HotDice(solvers), Aim::Win | Aim::Exact) => solvers.solved().is_some(),
        }
    }

    /// Whether these tables take only a moment, so that it is better to wait than to do without.
    pub(crate) fn is_brief(&self, aim: Aim) -> bool {
        match (self, aim) {
            (_, Aim::Points) => true,
            (Self::HotDice(solvers), Aim::Win) if solvers.rules().turns().is_none() => true,
            _ => self.size().is_ok_and(|size| size.time <= Size::BRIEF),
        }
    }

    pub(crate) fn prepare(&self, aim: Aim, options: &Options) -> Result<(), Error> {
        match (self, aim) {
            (Self::Pig(_), Aim::Points) | (Self::Alone(_), _) => Ok(()),
            (Self::HotDice(solvers), Aim::Points) => {
                Ok(solvers.policy(Level::Expert, options).map(drop)?)
            }
            (_, Aim::Win) => self.solve_within(Size::BRIEF, options),
            (_, Aim::Exact) => self.solve(options),
        }
    }

    /// The best move and why, from the best table for the win that is ready, or else the quickest.
    pub fn hint_for_win(&self, game: &Game) -> Result<Hint, Error> {
        self.hint(game, Aim::Win)
    }

    pub(crate) fn hint(&self, game: &Game, aim: Aim) -> Result<Hint, Error> {
        match self.with(game)? {
            Solved::Pig(solvers, game) => pig::hint(solvers, game, aim),
            Solved::HotDice(solvers, game) => hotdice::hint(solvers, game, aim),
        }
    }

    /// What a tutor would say of this move, if it is a costly one. `None` stands for a roll.
    pub(crate) fn critique(
        &self,
        game: &Game,
        aim: Aim,
        played: Option<Action>,
    ) -> Result<Option<String>, Error> {
        match self.with(game)? {
            Solved::Pig(solvers, game) => pig::critique(solvers, game, aim, played),
            Solved::HotDice(solvers, game) => hotdice::critique(solvers, game, aim, played),
        }
    }

    /// The tables of the game itself, whoever plays it.
    pub(crate) fn inner(&self) -> &Self {
        if let Self::Alone(tables) = self { tables } else { self }
    }

    fn with<'a>(&'a self, game: &'a Game) -> Result<Solved<'a>, Error> {
        match (self.inner(), game) {
            _ if matches!(self, Self::Alone(_)) != game.is_alone() => {
                Err(strategy::Error::OtherRules.into())
            }
            (Self::Pig(it), Game::Pig(game)) if it.rules() == game.rules() => {
                Ok(Solved::Pig(it, game))
            }
            (Self::HotDice(it), Game::HotDice(game)) if it.rules() == game.rules() => {
                Ok(Solved::HotDice(it, game))
            }
            (Self::Pig(_) | Self::HotDice(_) | Self::Alone(_), _) => {
                Err(strategy::Error::OtherRules.into())
            }
        }
    }
}
