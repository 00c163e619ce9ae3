//! Hints, the tutor and the meter.

use strategy::Options;

use super::{Session, Waiting};
use crate::game::Aim;
use crate::{Command, Error, Hint, NotNow, Table};

const NOT_SOLVED_YET: &str = "This goes by points until the table for the win is ready.";

impl Session {
    /// Turns on [`hint`](Self::hint), [`critique`](Self::critique) and
    /// [`win_chance`](Self::win_chance), for good. That marks a run in the Hall of Fame.
    pub fn allow_hints(&mut self) {
        self.hinted = true;
    }

    /// Whether hints have been turned on.
    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    /// Whether turning hints on would put a mark on a run, so that the player should be asked.
    pub fn hints_would_mark(&self) -> bool {
        !self.hinted && self.run.is_some() && !self.has_real_dice()
    }

    /// Whether the game has exact win chances: two players, and rules within the solver's limit.
    pub fn has_win_chances(&self) -> bool {
        self.seats.len() == 2 && self.has_chances()
    }

    /// Whether the game has [`chances`](Self::chances), exact or estimated: rules within the
    /// solver's limit, and with three or more players the same dice. Without them, hints go by points.
    pub fn has_chances(&self) -> bool {
        self.check_has_chances().is_ok()
    }

    pub(crate) fn check_has_chances(&self) -> Result<(), Error> {
        Ok(self.tables.analyst().time_to_solve(Aim::Win, self.table()).map(drop)?)
    }

    /// Solves what hints need, which they would otherwise do when first asked.
    ///
    /// Clones of a session share their tables, so a clone can do this on another thread.
    pub fn prepare_hints(&self, options: &Options) -> Result<(), Error> {
        self.tables.analyst().prepare(Aim::Points, options)?;
        if self.has_chances() { self.tables.solve(self.table(), options) } else { Ok(()) }
    }

    /// The best command for the player to move, and why.
    pub fn hint(&self) -> Result<Hint, Error> {
        self.check_advisable()?;
        self.hint_for(self.table())
    }

    /// The hint for a position of this game.
    pub(crate) fn hint_for(&self, table: &Table) -> Result<Hint, Error> {
        let aim = self.aim();
        let mut hint = self.tables.analyst().hint(table, aim)?;
        if aim == Aim::Points && self.has_chances() {
            hint.reasons.insert(0, NOT_SOLVED_YET.into());
        }
        Ok(hint)
    }

    /// What a tutor would say of this command, if it is a costly one. Ask before carrying it out.
    pub fn critique(&self, command: Command) -> Result<Option<String>, Error> {
        self.check_advisable()?;
        self.tables.analyst().critique(self.table(), self.aim(), command)
    }

    /// A seat's chance of winning this game, if both play their best from here. Points cannot
    /// stand in for this, so it always solves the game if need be.
    pub fn win_chance(&self, seat: usize) -> Result<f64, Error> {
        self.check_hinted()?;
        if self.seats.len() > 2 {
            return Err(strategy::Error::TwoPlayersOnly.into());
        }
        self.chances()?.get(seat).copied().ok_or(Error::Seat(seat))
    }

    /// Every seat's chance of winning, at a table of any size. They add up to 1, and are estimates
    /// where [the table says so](Table::has_estimates), or a score pad does not know the dice of a
    /// piggyback.
    pub fn chances(&self) -> Result<Vec<f64>, Error> {
        self.check_hinted()?;
        Ok(self.tables.chances_at_end(self.game())?.by_seat)
    }

    fn check_hinted(&self) -> Result<(), Error> {
        if self.hinted { Ok(()) } else { Err(NotNow::HintsOff.into()) }
    }

    fn check_advisable(&self) -> Result<(), Error> {
        self.check_hinted()?;
        let is_over = matches!(self.waiting(), Waiting::Over | Waiting::NextMatch);
        if is_over { Err(NotNow::GameOver.into()) } else { Ok(()) }
    }
}
