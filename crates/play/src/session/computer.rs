//! The computers' moves, and the tables behind them.

use strategy::{Options, Size};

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

    /// Has hints and computers make do with the best table that is ready: the exact one, the quick
    /// one, or else points. By default they solve what they need. A save does not hold this setting.
    pub fn never_wait(&mut self) {
        (self.never_waits, self.may_solve) = (true, true);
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
        if self.rolls.seed().is_none() || self.seats.iter().any(|seat| seat.character().is_none()) {
            return Ok(());
        }
        let mut rehearsal = Self { never_waits: true, ..self.clone() };
        while !rehearsal.is_over() {
            rehearsal.step()?;
        }
        Ok(())
    }

    pub(crate) fn computers_aims(&self) -> impl Iterator<Item = Aim> {
        self.seats.iter().filter_map(|seat| self.aim_of(seat.computer.as_ref()?))
    }

    /// The tables that a computer would like, if it plays from any.
    pub(crate) fn aim_of(&self, computer: &Computer) -> Option<Aim> {
        let aim = computer.aim(self.game()).filter(|_| !self.is_remote())?;
        Some(if self.must_repeat() { aim } else { aim.min(self.best_aim()) })
    }

    /// Whether the computers must play the same every time, whatever is solved by then.
    pub(crate) fn must_repeat(&self) -> bool {
        self.has_chosen_seed() || !self.is_attended()
    }

    /// The computer whose turn it is.
    pub(crate) fn mover(&self) -> Option<&Computer> {
        self.seats[self.game().current()].computer.as_ref()
    }

    /// The best tables that the game has, and that are worth solving unasked.
    pub(crate) fn best_aim(&self) -> Aim {
        let is_near = || self.tables.size().is_ok_and(|size| size.is_within(Size::LONG));
        match self.has_chances() {
            true if self.tables.is_solved() || is_near() => Aim::Exact,
            true => Aim::Win,
            false => Aim::Points,
        }
    }

    /// The best tables that may be used at this moment, of those up to `aim`.
    pub(crate) fn at_most(&self, aim: Aim) -> Aim {
        let is_usable = |it: &Aim| *it <= aim && (!self.never_waits || self.tables.is_ready(*it));
        [Aim::Exact, Aim::Win].into_iter().find(is_usable).unwrap_or(Aim::Points)
    }

    /// What hints go by at this moment.
    pub(crate) fn aim(&self) -> Aim {
        self.at_most(self.best_aim())
    }

    /// The tables, unless using them with this aim would start a solve that nobody asked for.
    pub(super) fn tables_for(&self, aim: Aim) -> Result<&Tables, Error> {
        let is_refused = aim > Aim::Points && !self.may_solve && !self.tables.is_ready(aim);
        if is_refused { Err(NotNow::Unsolved.into()) } else { Ok(&self.tables) }
    }

    /// The next action of the computer to move, or `None` if it rolls.
    pub(super) fn computer_action(&self) -> Result<Option<Action>, Error> {
        let computer = self.mover().ok_or(NotNow::NoComputerDue)?;
        let aim = self.aim_of(computer).map_or(Aim::Points, |aim| self.at_most(aim));
        computer.choose(self.game(), self.tables_for(aim)?, aim)
    }
}
