//! The computers' moves, and the tables behind them.

use strategy::Options;

use super::{Mode, Session};
use crate::seat::{Computer, participants};
use crate::tables::Aim;
use crate::{Action, Error, NotNow, Seat, Tables};

impl Session {
    /// The session's tables. Its clones and rematches share them.
    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    /// Plays and advises from these tables, which must be for the same rules.
    ///
    /// A new session has tables of its own, and solves them when it first needs them. One that was
    /// deserialized refuses to, so that a server does not solve again at each request. Call this or
    /// [`prepare`](Self::prepare) first.
    pub fn use_tables(&mut self, tables: &Tables) -> Result<(), Error> {
        tables.check_fits(self.game())?;
        (self.tables, self.may_solve) = (tables.clone(), true);
        Ok(())
    }

    /// Solves what the computers and any hints need. Clones of a session share their tables, so a
    /// clone can do this on another thread.
    pub fn prepare(&self, options: &Options) -> Result<(), Error> {
        let for_hints = [Aim::Points, self.best_aim()].into_iter().filter(|_| self.hinted);
        self.computers_aims().chain(for_hints).try_for_each(|aim| self.tables.prepare(aim, options))
    }

    /// Whether hints and computers go by points while the table for the win is not solved. By
    /// default they solve it when they first need it. A save does not hold this setting.
    pub fn go_on_by_points(&mut self, on: bool) {
        (self.goes_on_by_points, self.may_solve) = (on, true);
    }

    /// Gives a computer's seat to another computer. A save cannot hold a bot of your own, so seat
    /// it again with this after resuming.
    pub fn reseat(&mut self, seat: usize, computer: Seat) -> Result<(), Error> {
        computer.computer.as_ref().ok_or(NotNow::FixedSeat)?.check(self.game(), &self.tables)?;
        let place =
            self.seats.get_mut(seat).filter(|place| self.mode != Mode::Run && !place.is_person());
        *place.ok_or(NotNow::FixedSeat)? = computer;
        self.game.players = participants(&self.seats);
        Ok(())
    }

    /// Refuses at once a seeded game of built-in levels alone that would run past the limit on moves.
    pub(super) fn check_playable(&self) -> Result<(), Error> {
        if self.has_real_dice() || self.seats.iter().any(|seat| seat.character().is_none()) {
            return Ok(());
        }
        let mut rehearsal = Self { goes_on_by_points: true, ..self.clone() };
        while !rehearsal.is_over() {
            rehearsal.step()?;
        }
        Ok(())
    }

    pub(crate) fn computers_aims(&self) -> impl Iterator<Item = Aim> {
        self.seats.iter().filter_map(|seat| seat.computer.as_ref()?.aim(self.game()))
    }

    /// The computer whose turn it is.
    pub(crate) fn mover(&self) -> Option<&Computer> {
        self.seats[self.game().current()].computer.as_ref()
    }

    /// The win, unless the game has no such table.
    pub(crate) fn best_aim(&self) -> Aim {
        if self.has_chances() { Aim::Win } else { Aim::Points }
    }

    /// What hints and computers play for at this moment.
    pub(crate) fn aim(&self) -> Aim {
        if self.goes_on_by_points && !self.tables.is_solved() {
            Aim::Points
        } else {
            self.best_aim()
        }
    }

    /// The tables, unless using them with this aim would start a solve that nobody asked for.
    pub(super) fn tables_for(&self, aim: Aim) -> Result<&Tables, Error> {
        let is_refused = aim == Aim::Win && !self.may_solve && !self.tables.is_solved();
        if is_refused { Err(NotNow::Unsolved.into()) } else { Ok(&self.tables) }
    }

    /// The next action of the computer to move, or `None` if it rolls.
    pub(super) fn computer_action(&self) -> Result<Option<Action>, Error> {
        let computer = self.mover().ok_or(NotNow::NoComputerDue)?;
        let aim = computer.aim(self.game()).map_or(Aim::Points, |aim| aim.min(self.aim()));
        computer.choose(self.game(), self.tables_for(aim)?, aim)
    }
}
