use crate::{Action, Game, Request};

use dice_core::Dice;

/// On a score pad, what someone has asked about.
#[derive(Clone, Debug)]
pub(super) enum PadQuestion {
    /// The game as it would stand in mid-turn.
    Position(Game),
    Bust(Dice),
}

/// Which aids are on.
#[derive(Clone, Debug, Default)]
pub(super) struct Aids {
    pub(super) tutor: bool,
    pub(super) meter: bool,
    pub(super) always_hints: bool,
    /// Whether the player has toggled the hint at this decision. That shows it, or with
    /// `always_hints` hides it.
    pub(super) hint_switched: bool,
    /// A person's latest move, and the game before it, for the tutor.
    pub(super) latest: Option<(Game, Option<Action>)>,
    /// On a score pad, the roll that someone has asked about in this turn.
    pub(super) pad_question: Option<PadQuestion>,
}

impl Aids {
    /// The same aids, for a new game.
    pub(super) fn for_new_game(&self) -> Self {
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
    pub(super) fn saw(&mut self, before: Game, request: &Request, is_own: bool) {
        let choice = match *request {
            Request::Undo | Request::Play(Action::Resign(_)) => None,
            Request::Play(action) if is_own => Some(Some(action)),
            Request::Roll if is_own => Some(None),
            _ => return,
        };
        self.latest =
            choice.filter(|_| self.tutor && before.has_choice()).map(|choice| (before, choice));
    }

    /// Drops the advice on a position, or a whole match, that has passed.
    pub(super) fn move_on(&mut self, new_match: bool) {
        (self.hint_switched, self.pad_question) = (false, None);
        self.latest.take_if(|_| new_match);
    }
}
