//! The computers' moves, and the tables behind them.

use strategy::Options;

use super::{Session, Waiting};
use crate::game::Aim;
use crate::{Action, Error, NotNow, Seat, Table, Tables};

pub(super) fn check_seat(seat: &Seat, table: &Table) -> Result<(), Error> {
    seat.computer.as_ref().map_or(Ok(()), |computer| computer.check(table))
}

impl Session {
    /// The session's tables. Its clones and rematches share them.
    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    /// Plays and advises from these tables, which must be for the same rules. A new or a
    /// deserialized session otherwise solves its own.
    pub fn use_tables(&mut self, tables: &Tables) -> Result<(), Error> {
        tables.check_fits(self.table()).map(|()| self.tables = tables.clone())
    }

    /// Whether hints and computers go by points while the table for the win is not solved. By
    /// default they solve it when they first need it. A save does not hold this setting.
    pub fn go_on_by_points(&mut self, on: bool) {
        self.goes_on_by_points = on;
    }

    /// Solves what the computers need, which they would otherwise do at their first move.
    ///
    /// Clones of a session share their tables, so a clone can do this on another thread.
    pub fn prepare_computers(&self, options: &Options) -> Result<(), Error> {
        self.computers_aims().try_for_each(|aim| self.tables.analyst().prepare(aim, options))
    }

    /// Refuses at once what would fail later: a computer whose tables are past their limit, and a
    /// seeded game of built-in levels alone that runs past the limit on moves.
    pub fn check_playable(&self) -> Result<(), Error> {
        for aim in self.computers_aims() {
            self.tables.analyst().time_to_solve(aim, self.table())?;
        }
        if self.has_real_dice() || self.seats.iter().any(|seat| seat.describe().is_none()) {
            return Ok(());
        }
        let mut rehearsal = Self { goes_on_by_points: true, ..self.clone() };
        while rehearsal.waiting() != Waiting::Over {
            rehearsal.advance()?;
        }
        Ok(())
    }

    /// Gives a computer's seat to another computer. A save cannot hold a bot of your own, so seat
    /// it again with this after resuming.
    pub fn reseat(&mut self, seat: usize, computer: Seat) -> Result<(), Error> {
        check_seat(&computer, self.table())?;
        let may_change = self.run.is_none() && !computer.is_person();
        let place = self.seats.get_mut(seat).filter(|place| may_change && !place.is_person());
        *place.ok_or(NotNow::FixedSeat)? = computer;
        self.game.players = crate::seat::participants(&self.seats);
        Ok(())
    }

    pub(crate) fn computers_aims(&self) -> impl Iterator<Item = Aim> {
        self.seats.iter().filter_map(|seat| seat.computer.as_ref()?.aim(self.table()))
    }

    /// What hints and computers play for at this moment: the win, unless the game has no such
    /// table, or that is unsolved and they are not to wait for it.
    pub(crate) fn aim(&self) -> Aim {
        let can_have_table = !self.goes_on_by_points || self.tables.is_solved();
        if can_have_table && self.has_chances() { Aim::Win } else { Aim::Points }
    }

    /// The next action of the computer to move, or `None` if it rolls.
    pub(super) fn computer_action(&self) -> Result<Option<Action>, Error> {
        let computer = self.seats[self.table().current()].computer.as_ref();
        computer.ok_or(NotNow::NoComputerDue)?.action(self.table(), &self.tables, self.aim())
    }
}
