//! The computers' moves, and the tables behind them.

use std::sync::{Mutex, MutexGuard, PoisonError};

use strategy::pig::{Player, Policy};
use strategy::{Options, hotdice, pig};

use super::Session;
use crate::seat::Brain;
use crate::{Action, Error, NotNow, Seat, Table};

#[derive(Clone, Debug)]
pub(super) enum Solvers {
    Pig(pig::Solvers),
    HotDice(hotdice::Solvers),
}

impl Solvers {
    pub(super) fn new(table: &Table) -> Self {
        match table {
            Table::Pig(game) => Self::Pig(pig::Solvers::new(game.rules())),
            Table::HotDice(game) => Self::HotDice(hotdice::Solvers::new(game.rules().clone())),
        }
    }
}

/// Whether the game has exact win chances, or else why not.
pub(super) fn check_solvable(table: &Table) -> Result<(), strategy::Error> {
    match table {
        Table::Pig(game) => pig::Solution::size(game.rules()).map(drop),
        Table::HotDice(game) if game.scores().len() > 2 => Err(strategy::Error::TwoPlayersOnly),
        Table::HotDice(game) => hotdice::Solution::size(game.rules()).map(drop),
    }
}

pub(super) fn check_seat(seat: &Seat, table: &Table) -> Result<(), Error> {
    match (&seat.brain, table) {
        (Brain::PigLevel(_) | Brain::PigTable(_) | Brain::PigBot(_), Table::HotDice(_))
        | (Brain::HotDiceLevel(_) | Brain::HotDiceBot(_), Table::Pig(_)) => Err(Error::OtherGame),
        (
            Brain::PigLevel(pig::Level::Optimal) | Brain::HotDiceLevel(hotdice::Level::Perfect),
            _,
        ) => Ok(check_solvable(table)?),
        (Brain::PigTable(holds), Table::Pig(game)) => Ok(holds.check_game(game.rules())?),
        (Brain::PigBot(bot), Table::Pig(game)) => Ok(lock(bot).check_game(game.rules())?),
        (Brain::HotDiceBot(bot), Table::HotDice(game)) => {
            Ok(lock(bot).check_game(game.rules(), game.scores().len())?)
        }
        _ => Ok(()),
    }
}

/// A bot that once panicked may still play on.
fn lock<T: ?Sized>(bot: &Mutex<T>) -> MutexGuard<'_, T> {
    bot.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Session {
    /// Solves what the computers need, which they would otherwise do at their first move.
    ///
    /// Clones of a session share their tables, so a clone can do this on another thread.
    pub fn prepare_computers(&self, options: &Options) -> Result<(), Error> {
        for seat in &self.seats {
            match (&seat.brain, &self.solvers) {
                (&Brain::PigLevel(level), Solvers::Pig(solvers)) => {
                    solvers.policy(level, options)?;
                }
                (&Brain::HotDiceLevel(level), Solvers::HotDice(solvers)) => {
                    solvers.policy(level, options)?;
                }
                _ => {}
            }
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

    /// What the computer to move does, unless it rolls.
    pub(super) fn computer_action(&self) -> Result<Option<Action>, Error> {
        let (table, seat) = (self.table(), self.table().current());
        let (brain, options) = (&self.seats[seat].brain, Options::new());
        match (table, &self.solvers) {
            (Table::Pig(game), Solvers::Pig(solvers)) => {
                let Some(position) = game.position().filter(|_| table.has_choice()) else {
                    return Ok(None);
                };
                let choice = match brain {
                    &Brain::PigLevel(level) => solvers.policy(level, &options)?.decide(&position),
                    Brain::PigTable(holds) => holds.decide(&position),
                    Brain::PigBot(bot) => lock(bot).play(&position),
                    _ => return Err(Error::MissingBot(seat)),
                };
                Ok((choice == pig_core::Move::Hold).then_some(Action::Hold))
            }
            (Table::HotDice(game), Solvers::HotDice(solvers)) => {
                let Some(decision) = game.decision() else { return Ok(None) };
                let choice = match brain {
                    &Brain::HotDiceLevel(level) => {
                        hotdice::Policy::decide(&solvers.policy(level, &options)?, &decision)
                    }
                    Brain::HotDiceBot(bot) => lock(bot).play(&decision),
                    _ => return Err(Error::MissingBot(seat)),
                };
                decision.check(choice).map_err(|reason| Error::BotMove { seat, choice, reason })?;
                Ok(Some(Action::Move(choice)))
            }
            _ => Err(Error::OtherGame),
        }
    }
}
