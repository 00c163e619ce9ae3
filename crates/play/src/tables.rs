use std::any::Any;
use std::sync::Arc;

use strategy::Options;

use crate::game::{Aim, Analyst};
use crate::{Action, Command, Error, Table};

/// The solved tables of one set of rules, in either game. Each is solved at first need, and clones
/// share them, so one solve can serve any number of sessions and reviews.
///
/// ```
/// use play::{Rolls, Session, Tables};
///
/// let mut first = Session::ladder(None, Rolls::Secret(1))?;
/// let tables = Tables::new(first.table());
/// tables.solve(first.table(), &strategy::Options::new())?;
/// first.use_tables(&tables)?;
///
/// // In another process, such as the page of a web worker:
/// let second = Session::ladder(None, Rolls::Secret(2))?;
/// second.tables().load(&tables.to_bytes()?)?;
/// assert!(second.tables().is_solved());
/// # Ok::<(), play::Error>(())
/// ```
///
/// They also come from either game's `Solvers`, by `From`.
#[derive(Clone, Debug)]
pub struct Tables(Arc<dyn Analyst>);

/// The move that a player chose, beside the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The move made.
    pub played: Command,
    /// The best move, which may be the same.
    pub better: Command,
    /// The chance of winning that the choice gave away.
    pub cost: f64,
}

impl Tables {
    /// Tables for the rules of this game, with nothing solved yet.
    pub fn new(table: &Table) -> Self {
        table.game().tables()
    }

    pub(crate) fn of(analyst: impl Analyst) -> Self {
        Self(Arc::new(analyst))
    }

    /// Whether the table for the win is solved.
    pub fn is_solved(&self) -> bool {
        self.0.is_ready(Aim::Win)
    }

    /// Solves the table for the win, or says why this game has no chances of winning to give.
    pub fn solve(&self, table: &Table, options: &Options) -> Result<(), Error> {
        self.check_fits(table)?;
        self.0.time_to_solve(Aim::Win, table)?;
        self.0.prepare(Aim::Win, options)
    }

    /// Each seat's chance of winning, if all play their best from here.
    pub fn chances(&self, table: &Table) -> Result<Vec<f64>, Error> {
        self.solve(table, &Options::new()).and_then(|()| self.0.chances(table))
    }

    /// The move that this action would make, beside the best one. `None` if the player has no
    /// choice.
    pub fn verdict(&self, table: &Table, action: Action) -> Result<Option<Verdict>, Error> {
        self.solve(table, &Options::new()).and_then(|()| self.0.verdict(table, action))
    }

    /// The table for the win as bytes, for [`load`](Self::load) in the same version of pushluck.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        self.0.to_bytes()
    }

    /// Takes in a table that was solved elsewhere, if it is for these rules.
    pub fn load(&self, bytes: &[u8]) -> Result<(), Error> {
        self.0.load(bytes)
    }

    pub(crate) fn check_fits(&self, table: &Table) -> Result<(), Error> {
        if self.0.fits(table) { Ok(()) } else { Err(strategy::Error::OtherRules.into()) }
    }

    pub(crate) fn analyst(&self) -> &dyn Analyst {
        &*self.0
    }

    pub(crate) fn as_solvers<S: Analyst>(&self) -> Result<&S, Error> {
        (self.analyst() as &dyn Any).downcast_ref().ok_or(Error::OtherGame)
    }
}
