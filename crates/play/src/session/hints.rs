//! Hints, the tutor and the meter.

use strategy::{Options, hotdice::Level};

use super::computer::{Solvers, check_solvable};
use super::{Session, Waiting};
use crate::advice::pig_hint_by_points;
use crate::{Command, Error, Hint, HotDiceAdvice, NotNow, PigAdvice, Table};

enum Advice {
    Pig(PigAdvice),
    HotDice(HotDiceAdvice),
    /// Words with no values behind them.
    Plain(Hint),
}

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
    /// Without them, hints go by points.
    pub fn has_win_chances(&self) -> bool {
        check_solvable(self.table()).is_ok()
    }

    /// Solves what hints need, which they would otherwise do when first asked.
    ///
    /// Clones of a session share their tables, so a clone can do this on another thread.
    pub fn prepare_hints(&self, options: &Options) -> Result<(), Error> {
        match (&self.solvers, self.has_win_chances()) {
            (Solvers::Pig(solvers), true) => solvers.solution(options).map(drop)?,
            (Solvers::Pig(_), false) => {}
            (Solvers::HotDice(solvers), exact) => {
                solvers.policy(Level::Expert, options)?;
                exact.then(|| solvers.solution(options)).transpose()?;
            }
        }
        Ok(())
    }

    /// The best command for the player to move, and why.
    pub fn hint(&self) -> Result<Hint, Error> {
        Ok(match self.advice()? {
            Advice::Pig(advice) => advice.hint(),
            Advice::HotDice(advice) => advice.hint(),
            Advice::Plain(hint) => hint,
        })
    }

    /// What a tutor would say of this command, if it is a costly one. Ask before carrying it out.
    pub fn critique(&self, command: Command) -> Result<Option<String>, Error> {
        Ok(match (self.advice()?, command) {
            (Advice::Pig(advice), Command::Roll) => advice.critique(pig_core::Move::Roll),
            (Advice::Pig(advice), Command::Hold) => advice.critique(pig_core::Move::Hold),
            (Advice::HotDice(advice), Command::Move(choice)) => advice.critique(choice),
            _ => None,
        })
    }

    /// A seat's chance of winning this game, if both play their best from here.
    pub fn win_chance(&self, seat: usize) -> Result<f64, Error> {
        self.check_hinted()?;
        check_solvable(self.table())?;
        if seat >= self.seats.len() {
            return Err(Error::Seat(seat));
        }
        let options = Options::new();
        let mover = match (self.table(), &self.solvers) {
            (Table::Pig(game), Solvers::Pig(solvers)) => {
                solvers.solution(&options)?.win_chance(game)?
            }
            (Table::HotDice(game), Solvers::HotDice(solvers)) => {
                solvers.solution(&options)?.win_chance(game)?
            }
            _ => return Err(Error::OtherGame),
        };
        Ok(if seat == self.table().current() { mover } else { 1.0 - mover })
    }

    fn check_hinted(&self) -> Result<(), Error> {
        if self.hinted { Ok(()) } else { Err(NotNow::HintsOff.into()) }
    }

    fn advice(&self) -> Result<Advice, Error> {
        self.check_hinted()?;
        let over = Error::NotNow(NotNow::GameOver);
        if matches!(self.waiting(), Waiting::Over | Waiting::NextMatch) {
            return Err(over);
        }
        let (exact, options) = (self.has_win_chances(), Options::new());
        Ok(match (self.table(), &self.solvers) {
            (Table::Pig(game), Solvers::Pig(solvers)) => match game.position().ok_or(over)? {
                at if exact => Advice::Pig(PigAdvice::new(solvers.solution(&options)?, &at)?),
                at => Advice::Plain(pig_hint_by_points(&at)),
            },
            (Table::HotDice(game), Solvers::HotDice(solvers)) => match game.decision() {
                Some(decision) if exact => {
                    Advice::HotDice(HotDiceAdvice::for_win(solvers, &decision, &options)?)
                }
                Some(decision) => {
                    Advice::HotDice(HotDiceAdvice::for_table(solvers.banker()?, &decision)?)
                }
                None => Advice::Plain(Hint::just_roll()),
            },
            _ => return Err(Error::OtherGame),
        })
    }
}
