//! Hints, the tutor and the meter. Each waits for its tables without holding up play.

use play::{Command, Hint, Session, Waiting};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aid {
    Hint,
    Tutor,
    Meter,
}

#[derive(Default)]
pub(super) struct Coach {
    pub(super) tutor: bool,
    pub(super) meter: bool,
    /// Whether every decision gets a hint unasked.
    pub(super) always_hints: bool,
    /// Whether the tables are solved, so that advice comes at once.
    pub(super) ready: bool,
    hint_asked: bool,
    /// The person's latest move and the session before it, until the tutor has looked at them.
    unjudged: Option<(Session, Command)>,
    pub(super) hint: Option<Hint>,
    pub(super) critique: Option<String>,
    /// The chance that seat 0 wins.
    pub(super) chance: Option<f64>,
}

impl Coach {
    /// A coach for a new game, with this one's aids.
    pub(super) fn with_same_aids(&self) -> Self {
        let Self { tutor, meter, always_hints, .. } = *self;
        Self { tutor, meter, always_hints, ..Self::default() }
    }

    pub(super) fn is_wanted(&self) -> bool {
        self.tutor || self.meter || self.always_hints || self.hint_asked
    }

    /// Whether advice is wanted, and its tables are not yet solved.
    pub(super) fn is_waiting(&self) -> bool {
        self.is_wanted() && !self.ready
    }

    pub(super) fn toggle(&mut self, aid: Aid) {
        match aid {
            Aid::Hint => self.hint_asked = !self.hint_asked,
            Aid::Tutor => (self.tutor, self.critique, self.unjudged) = (!self.tutor, None, None),
            Aid::Meter => self.meter = !self.meter,
        }
    }

    /// Notes a person's move, with the session as it stood before.
    pub(super) fn saw(&mut self, before: &Session, command: Command) {
        let is_choice =
            before.table().has_choice() && !matches!(command, Command::Resign | Command::Undo);
        let is_own = matches!(before.waiting(), Waiting::Person(_));
        if is_own || command == Command::Undo {
            (self.critique, self.unjudged) = (None, None);
        }
        if self.tutor && is_own && is_choice {
            // Typing the face of a real die is a choice to roll.
            let command = if let Command::Face(_) = command { Command::Roll } else { command };
            self.unjudged = Some((before.clone(), command));
        }
    }

    /// Drops the advice on a position that has passed.
    pub(super) fn move_on(&mut self) {
        (self.hint_asked, self.hint) = (false, None);
    }

    /// Brings the advice up to date, if the tables are ready. After a failure every aid is off.
    pub(super) fn advise(&mut self, session: &Session) -> Result<(), play::Error> {
        self.try_to_advise(session).inspect_err(|_| *self = Self::default())
    }

    fn try_to_advise(&mut self, session: &Session) -> Result<(), play::Error> {
        if !self.ready {
            return Ok(());
        }
        if let Some((before, command)) = self.unjudged.take() {
            self.critique = before.critique(command)?;
        }
        let decides =
            matches!(session.waiting(), Waiting::Person(_)) && session.table().has_choice();
        // With a hint at every decision, the key hides it.
        let wants_hint = self.hint_asked != (self.always_hints && decides);
        self.hint = wants_hint.then(|| session.hint()).transpose()?;
        self.chance = self.meter.then(|| session.win_chance(0)).transpose()?;
        Ok(())
    }
}
