//! Hints, the tutor and the meter.

use super::{Mode, Session};
use crate::tables::Aim;
use crate::{Action, Error, Game, Hint, NotNow};

const NOT_SOLVED_YET: &str = "This goes by points until the table for the win is ready.";

impl Session {
    /// Turns on [`hint`](Self::hint), [`critique`](Self::critique) and [`chances`](Self::chances),
    /// for good. That marks a run in the Hall of Fame.
    pub fn allow_hints(&mut self) {
        self.hinted = true;
    }

    /// Whether hints have been turned on.
    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    /// Whether turning hints on would put a mark on a run, so that the player should be asked.
    #[doc(hidden)]
    pub fn hints_would_mark(&self) -> bool {
        !self.hinted && self.mode == Mode::Run && !self.has_real_dice()
    }

    /// Whether the game has [`chances`](Self::chances). It needs rules within the solver's limit,
    /// and with three or more players the same dice. Without chances, hints go by points.
    pub fn has_chances(&self) -> bool {
        self.tables.check(Aim::Win, self.game()).is_ok()
    }

    /// The best move for the player to move, and why.
    pub fn hint(&self) -> Result<Hint, Error> {
        self.check_advisable()?;
        self.hint_for(self.game())
    }

    /// The hint for a position of this game.
    pub(crate) fn hint_for(&self, game: &Game) -> Result<Hint, Error> {
        let aim = self.aim();
        let mut hint = self.tables_for(aim)?.hint(game, aim)?;
        if aim == Aim::Points && self.has_chances() {
            hint.reasons.insert(0, NOT_SOLVED_YET.into());
        }
        Ok(hint)
    }

    /// What a tutor would say of this move, if it is a costly one. `None` stands for a roll. Ask
    /// before making the move.
    pub fn critique(&self, choice: Option<Action>) -> Result<Option<String>, Error> {
        self.check_advisable()?;
        self.tables_for(self.aim())?.critique(self.game(), self.aim(), choice)
    }

    /// Every seat's chance of winning, if all play their best from here. They add up to 1. They are
    /// estimates where [the game says so](Game::has_estimates), from a quick table, or where a
    /// score pad does not know the dice of a piggyback.
    pub fn chances(&self) -> Result<Vec<f64>, Error> {
        self.check_hinted()?;
        let (aim, game) = (self.aim().max(Aim::Win), self.game());
        self.tables.check(aim, game)?;
        if game.is_alone() {
            return Err(strategy::Error::Alone.into());
        }
        self.tables_for(aim)?.solve_within(aim.patience(), &strategy::Options::new())?;
        Ok(self.tables.chances_at_end(&self.game)?.by_seat)
    }

    fn check_hinted(&self) -> Result<(), Error> {
        if self.hinted { Ok(()) } else { Err(NotNow::HintsOff.into()) }
    }

    fn check_advisable(&self) -> Result<(), Error> {
        self.check_hinted()?;
        self.game().winner().map_or(Ok(()), |_| Err(NotNow::GameOver.into()))
    }
}
