//! Hints, the tutor and the meter, and the solving that they and the computers need.

use std::time::Duration;

use strategy::Options;

use super::pad::PadQuestion;
use super::{Host, Request};
use crate::game::Aim;
use crate::{Chances, Command, Error, Hint, Rolls, Table, Tables, Waiting};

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
        self.tables.analyst().prepare(self.aim, options)
    }
}

/// Which aids are on.
#[derive(Clone, Debug, Default)]
pub(super) struct Coach {
    pub(super) tutor: bool,
    pub(super) meter: bool,
    always_hints: bool,
    /// Whether the player has toggled the hint at this decision. That shows it, or with
    /// `always_hints` hides it.
    hint_switched: bool,
    /// A person's latest move, and the game before it, for the tutor.
    latest: Option<(Table, Command)>,
    /// On a score pad, the roll that someone has asked about in this turn.
    pub(super) pad_question: Option<PadQuestion>,
}

impl Coach {
    /// A coach for a new game, with this one's aids.
    pub(super) fn with_same_aids(&self) -> Self {
        Self { hint_switched: false, latest: None, pad_question: None, ..*self }
    }

    pub(super) fn is_wanted(&self) -> bool {
        self.tutor
            || self.meter
            || self.always_hints
            || self.hint_switched
            || self.pad_question.is_some()
    }

    pub(super) fn switch(&mut self, aid: &Request) {
        match aid {
            Request::Hint => self.hint_switched = !self.hint_switched,
            Request::AlwaysHint => self.always_hints = true,
            Request::Tutor => (self.tutor, self.latest) = (!self.tutor, None),
            Request::Meter => self.meter = !self.meter,
            _ => {}
        }
    }

    /// Remembers a person's move for the tutor, or forgets it on an undo. `is_own` is false where a
    /// person only entered a computer's roll.
    pub(super) fn saw(&mut self, before: Table, command: Command, is_own: bool) {
        if is_own || command == Command::Undo {
            let is_move =
                before.has_choice() && !matches!(command, Command::Resign | Command::Undo);
            self.latest = (self.tutor && is_move).then_some((before, command));
        }
    }

    /// Drops the advice on a position, or a whole match, that has passed.
    pub(super) fn move_on(&mut self, new_match: bool) {
        (self.hint_switched, self.pad_question) = (false, None);
        self.latest.take_if(|_| new_match);
    }
}

impl Host {
    /// The next tables to solve for the computers and the aids, if any are missing.
    ///
    /// Play need not stop for it. While a long solve runs, hints and `perfect` go by points, and
    /// say so. A computer does wait where the seed was chosen or no person plays, so that such a
    /// game is the same every time.
    pub fn work(&self) -> Option<Work> {
        let aids = self.coach.is_wanted().then(|| self.aim_of_aids());
        let highest = self.session.computers_aims().chain(aids).max()?;
        let mut aims = [Aim::Points, Aim::Win].into_iter().filter(|&aim| aim <= highest);
        let aim = aims.find(|&aim| !self.is_ready(aim))?;
        let is_over = self.session.waiting() == Waiting::Over;
        (!is_over).then(|| Work {
            tables: self.session.tables().clone(),
            aim,
            is_brief: self.must_wait(aim),
        })
    }

    fn aim_of_aids(&self) -> Aim {
        if self.session.has_chances() { Aim::Win } else { Aim::Points }
    }

    fn is_ready(&self, aim: Aim) -> bool {
        self.session.tables().analyst().is_ready(aim)
    }

    /// Whether a hint or a computer with this aim must wait: even the tables for points are
    /// missing, or its own are about to be ready.
    fn must_wait(&self, aim: Aim) -> bool {
        let time = || self.session.tables().analyst().time_to_solve(aim, self.session.table());
        !self.is_ready(Aim::Points)
            || !self.is_ready(aim) && time().is_ok_and(|time| time <= SHORT_WAIT)
    }

    pub(super) fn check_advice_fits(&self) -> Result<(), Error> {
        let analyst = self.session.tables().analyst();
        Ok(analyst.time_to_solve(Aim::Points, self.session.table()).map(drop)?)
    }

    /// What the computer to move aims for, if it plays from tables.
    fn movers_aim(&self) -> Option<Aim> {
        let Waiting::Computer(seat) = self.session.waiting() else { return None };
        self.session.seats()[seat].computer.as_ref()?.aim(self.session.table())
    }

    /// Whether the computer to move cannot play until more is solved.
    pub(super) fn computer_waits(&self) -> bool {
        let must_be_repeatable =
            matches!(self.session.rolls, Rolls::Chosen(_)) || !self.session.is_attended();
        self.movers_aim()
            .is_some_and(|aim| self.must_wait(aim) || must_be_repeatable && !self.is_ready(aim))
    }

    pub(super) fn computer_goes_by_points(&self) -> bool {
        self.movers_aim().is_some_and(|aim| !self.is_ready(aim)) && !self.computer_waits()
    }

    fn can_advise(&self) -> bool {
        !self.must_wait(self.aim_of_aids())
    }

    pub(super) fn aids_wait(&self) -> bool {
        self.coach.is_wanted() && self.work().is_some() && !self.is_ready(self.aim_of_aids())
    }

    /// Whether the player wants to see a hint now. With one at every decision, asking hides it.
    pub(super) fn wants_hint(&self) -> bool {
        let decides = self.is_persons_move() && self.session.table().has_choice();
        self.coach.hint_switched != (self.coach.always_hints && decides)
    }

    pub(super) fn hint(&self) -> Option<Hint> {
        match &self.coach.pad_question {
            Some(PadQuestion::Bust(roll)) => Some(Hint::bust(*roll)),
            Some(PadQuestion::Position(table)) => {
                self.can_advise().then(|| self.session.hint_for(table).ok())?
            }
            None => (self.wants_hint() && self.can_advise()).then(|| self.session.hint().ok())?,
        }
    }

    pub(super) fn critique(&self) -> Option<String> {
        let (before, command) = self.coach.latest.as_ref().filter(|_| self.can_advise())?;
        self.session.tables().analyst().critique(before, self.session.aim(), *command).ok()?
    }

    /// What the meter shows, or why it shows nothing. `None` while it is off or not ready.
    pub(super) fn chances(&self) -> Option<Result<Chances, Error>> {
        let (tables, table) = (self.session.tables(), self.session.table());
        let is_shown = self.coach.meter && tables.is_solved() && table.winner().is_none();
        (is_shown && self.session.has_chances()).then(|| tables.chances_at_end(self.session.game()))
    }
}
