//! Hints, the tutor and the meter, and the solving that they and the computers need.

use strategy::{Options, Size};

use super::Host;
use super::aids::PadQuestion;
use crate::tables::Aim;
use crate::{Chances, Error, Hint, Tables, Waiting};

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

    /// Whether this is a table for the win, which [`Tables::load`] can take in from elsewhere.
    pub fn is_for_win(&self) -> bool {
        self.aim > Aim::Points
    }

    /// Solves the tables.
    pub fn run(&self, options: &Options) -> Result<(), Error> {
        self.tables.prepare(self.aim, options)
    }
}

impl Host {
    /// The next tables to solve for the computers and the aids, if any are missing.
    ///
    /// Only brief work holds anything up. While the exact table is being solved, hints and computers
    /// use a quick one, and say so. A computer does wait for the exact one where the seed was chosen
    /// or no person plays, so that such a game is the same every time.
    pub fn work(&self) -> Option<Work> {
        let aids = self.aids.is_wanted().then(|| self.session.best_aim());
        let highest = self.session.computers_aims().chain(aids).max()?;
        let mut aims =
            [Aim::Points, Aim::Win, Aim::Exact].into_iter().filter(|&aim| aim <= highest);
        let aim = aims.find(|&aim| !self.is_ready(aim))?;
        (!self.session.is_over()).then(|| Work {
            tables: self.session.tables().clone(),
            aim,
            is_brief: self.session.tables().is_brief(aim),
        })
    }

    fn is_ready(&self, aim: Aim) -> bool {
        self.session.tables().is_ready(aim)
    }

    /// Whether a hint or a computer with this aim must wait, for tables that are about to be ready.
    fn must_wait(&self, aim: Aim) -> bool {
        let is_due = |it| it <= aim && !self.is_ready(it) && self.session.tables().is_brief(it);
        is_due(Aim::Points) || is_due(Aim::Win)
    }

    pub(super) fn check_advice_fits(&self) -> Result<(), Error> {
        self.session.tables().check(Aim::Points, self.session.game())
    }

    /// What the computer to move aims for, if it plays from tables.
    fn movers_aim(&self) -> Option<Aim> {
        let is_due = matches!(self.session.waiting(), Waiting::Computer(_));
        self.session.aim_of(self.session.mover().filter(|_| is_due)?)
    }

    /// Whether the computer to move cannot play until more is solved.
    pub(super) fn computer_waits(&self) -> bool {
        let waits = |aim| self.must_wait(aim) || self.session.must_repeat() && !self.is_ready(aim);
        self.movers_aim().is_some_and(waits)
    }

    /// What the computer to move makes do with, if its exact table is not ready.
    pub(super) fn stand_in(&self) -> Option<&'static str> {
        self.movers_aim().filter(|&aim| aim > Aim::Points && !self.computer_waits())?;
        match self.session.tables() {
            tables if tables.is_quick() => Some("plays by estimates, with no exact table yet"),
            tables if !tables.is_usable() => Some("goes by points until the table is ready"),
            _ => None,
        }
    }

    /// A warning that the computers will wait a while for the exact table.
    pub(super) fn long_wait(&self) -> Option<String> {
        let (session, tables) = (&self.session, self.session.tables());
        let is_needed =
            session.must_repeat() && session.computers_aims().any(|aim| aim == Aim::Exact);
        let size = tables.size().ok().filter(|size| is_needed && size.time > 4 * Size::BRIEF)?;
        (!tables.is_solved() && !session.is_over()).then(|| {
            format!(
                "With a chosen seed or no people, computers wait for an exact solve of {} on a desktop.",
                text::about(size.time)
            )
        })
    }

    fn can_advise(&self) -> bool {
        !self.must_wait(self.session.best_aim())
    }

    pub(super) fn aids_wait(&self) -> bool {
        let aim = self.session.best_aim().min(Aim::Win);
        self.aids.is_wanted() && self.work().is_some() && !self.is_ready(aim)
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
        let is_shown = self.aids.meter && tables.is_usable() && game.winner().is_none();
        (is_shown && self.session.has_chances())
            .then(|| tables.chances_at_end(self.session.game_record()))
    }
}
