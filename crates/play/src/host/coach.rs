//! Hints, the tutor and the meter, and the solving that they and the computers need.

use std::time::Duration;

use strategy::Options;

use super::Host;
use super::aids::PadQuestion;
use crate::tables::Aim;
use crate::{Chances, Error, Hint, Tables, Waiting};

/// The host waits for a solve this short. Advice by points in the meantime would be replaced before
/// anyone had read it.
const SHORT_WAIT: Duration = Duration::from_secs(1);

/// Tables that a [`Host`] wants solved. Run it on any thread: the host sees the result at once.
#[derive(Clone, Debug)]
pub struct Work {
    tables: Tables,
    aim: Aim,
    is_brief: bool,
}

impl Work {
    /// Whether the host would wait for this, so that it may as well be run on the spot.
    pub fn is_brief(&self) -> bool {
        self.is_brief
    }

    /// Whether this is the table for the win, which [`Tables::load`] can take in from elsewhere.
    pub fn is_for_win(&self) -> bool {
        self.aim == Aim::Win
    }

    /// Solves the tables.
    pub fn run(&self, options: &Options) -> Result<(), Error> {
        self.tables.prepare(self.aim, options)
    }
}

impl Host {
    /// The next tables to solve for the computers and the aids, if any are missing.
    ///
    /// Play need not stop for it. While a long solve runs, hints and `perfect` go by points, and
    /// say so. A computer does wait where the seed was chosen or no person plays, so that such a
    /// game is the same every time.
    pub fn work(&self) -> Option<Work> {
        let aids = self.aids.is_wanted().then(|| self.session.best_aim());
        let highest = self.session.computers_aims().chain(aids).max()?;
        let mut aims = [Aim::Points, Aim::Win].into_iter().filter(|&aim| aim <= highest);
        let aim = aims.find(|&aim| !self.is_ready(aim))?;
        (!self.session.is_over()).then(|| Work {
            tables: self.session.tables().clone(),
            aim,
            is_brief: self.must_wait(aim),
        })
    }

    fn is_ready(&self, aim: Aim) -> bool {
        self.session.tables().is_ready(aim)
    }

    /// Whether a hint or a computer with this aim must wait: even the tables for points are
    /// missing, or its own are about to be ready.
    fn must_wait(&self, aim: Aim) -> bool {
        !self.is_ready(Aim::Points)
            || !self.is_ready(aim)
                && self.session.tables().size().is_ok_and(|size| size.time <= SHORT_WAIT)
    }

    pub(super) fn check_advice_fits(&self) -> Result<(), Error> {
        self.session.tables().check(Aim::Points, self.session.game())
    }

    /// What the computer to move aims for, if it plays from tables.
    fn movers_aim(&self) -> Option<Aim> {
        let is_due = matches!(self.session.waiting(), Waiting::Computer(_));
        self.session.mover().filter(|_| is_due)?.aim(self.session.game())
    }

    /// Whether the computer to move cannot play until more is solved.
    pub(super) fn computer_waits(&self) -> bool {
        let must_be_repeatable = self.session.has_chosen_seed() || !self.session.is_attended();
        self.movers_aim()
            .is_some_and(|aim| self.must_wait(aim) || must_be_repeatable && !self.is_ready(aim))
    }

    pub(super) fn computer_goes_by_points(&self) -> bool {
        self.movers_aim().is_some_and(|aim| !self.is_ready(aim)) && !self.computer_waits()
    }

    fn can_advise(&self) -> bool {
        !self.must_wait(self.session.best_aim())
    }

    pub(super) fn aids_wait(&self) -> bool {
        self.aids.is_wanted() && self.work().is_some() && !self.is_ready(self.session.best_aim())
    }

    /// Whether the player wants to see a hint now. With one at every decision, asking hides it.
    pub(super) fn wants_hint(&self) -> bool {
        let decides = self.is_own_move() && self.session.game().has_choice();
        self.aids.hint_switched != (self.aids.always_hints && decides)
    }

    pub(super) fn hint(&self) -> Option<Hint> {
        match &self.aids.pad_question {
            Some(PadQuestion::Bust(roll)) => Some(Hint::bust(*roll)),
            Some(PadQuestion::Position(game)) => {
                self.can_advise().then(|| self.session.hint_for(game).ok())?
            }
            None => (self.wants_hint() && self.can_advise()).then(|| self.session.hint().ok())?,
        }
    }

    pub(super) fn critique(&self) -> Option<String> {
        let (before, command) = self.aids.latest.as_ref().filter(|_| self.can_advise())?;
        self.session.tables().critique(before, self.session.aim(), *command).ok()?
    }

    /// What the meter shows, or why it shows nothing. `None` while it is off or not ready.
    pub(super) fn chances(&self) -> Option<Result<Chances, Error>> {
        let (tables, game) = (self.session.tables(), self.session.game());
        let is_shown = self.aids.meter && tables.is_solved() && game.winner().is_none();
        (is_shown && self.session.has_chances())
            .then(|| tables.chances_at_end(self.session.game_record()))
    }
}
