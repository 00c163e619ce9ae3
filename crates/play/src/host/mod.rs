//! A session as people sit at it: what they have selected, been asked and been told.

mod coach;
mod drawing;
mod lines;
mod offers;
mod pad;
mod pad_lines;
mod request;
mod scene;
mod view;

use dice_core::{Dice, Hand};
use hall_of_fame::Name;
use hotdice_core::{Move, MoveError, Then};

pub use coach::Work;
pub use request::{Pace, Request, Step};
pub use view::{
    Ask, Die, DieState, Message, Offer, Player, Question, Selection, Throw, Tone, Turn, TurnEnd,
    View, Worth,
};

use crate::{Action, Command, Error, Event, EventKind, NotNow, Rolls, Session, Waiting};
use coach::Coach;
use scene::{Scene, places_of};

/// While skipping, one request plays at most this many steps, so that the player can still quit a
/// game that the computers never finish.
const STEPS_PER_SKIP: usize = 2000;

/// Runs a [`Session`] for a front end, which then needs only input and layout: draw the
/// [`view`](Self::view), [`send`](Self::send) what the player asks for, and run any
/// [`work`](Self::work) in the background.
///
/// ```
/// use play::{Ask, Host, Request, Rolls, Session};
///
/// let mut host = Host::new(Session::ladder(None, Rolls::Chosen(7))?);
/// loop {
///     let view = host.view();
///     println!("{} {}", view.headline.text, view.prompt.text);
///     host.send(match view.ask {
///         Ask::Name | Ask::Nothing => break,
///         Ask::Roll | Ask::Choice if view.stake < 20 => Request::Roll,
///         Ask::Roll | Ask::Choice => Request::Stop,
///         _ => Request::Advance,
///     })?;
/// }
/// # Ok::<(), play::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Host {
    session: Session,
    scene: Scene,
    selected: Hand,
    /// A request that waits for a yes.
    unconfirmed: Option<Request>,
    coach: Coach,
    pace: Pace,
    /// Whether the computers play on with no pauses, until a person is needed.
    skipping: bool,
    shorten: fn(&Name) -> Name,
}

impl Host {
    /// Sits down to a session, new or resumed.
    pub fn new(mut session: Session) -> Self {
        session.go_on_by_points(true);
        let mut coach = Coach::default();
        coach.meter = session.is_score_pad() && session.has_chances();
        Self {
            scene: Scene::of(session.game()),
            session,
            selected: Hand::NONE,
            unconfirmed: None,
            coach,
            pace: Pace::Normal,
            skipping: false,
            shorten: Name::clone,
        }
    }

    /// The same game or run from its start, at the same pace. A new run starts unmarked, and any
    /// other game keeps its aids.
    pub fn rematch(&self, rolls: Rolls) -> Result<Self, Error> {
        let fresh = Self::new(self.session.rematch(rolls)?);
        let mut next = Self { pace: self.pace, shorten: self.shorten, ..fresh };
        if self.coach.is_wanted() && !next.session.hints_would_mark() {
            next.session.allow_hints();
            next.coach = self.coach.with_same_aids();
        }
        Ok(next)
    }

    /// Shortens names wherever they stand in a sentence, for a narrow screen.
    pub fn shorten_names(&mut self, shorten: fn(&Name) -> Name) {
        self.shorten = shorten;
    }

    /// The session, to save or to review.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Carries out a request, or asks about it first in the view's [`Question`]. Only
    /// [`Request::Yes`] confirms, and any other request drops the question. A refused one changes
    /// nothing.
    pub fn send(&mut self, request: Request) -> Result<Step, Error> {
        let (request, is_sure) = match (request, self.unconfirmed.clone()) {
            (Request::Yes | Request::No, None) => return Err(NotNow::NoQuestion.into()),
            // An undo while a question is open only drops the entry that it asks about.
            (Request::No | Request::Play(Command::Undo), Some(_)) => {
                self.unconfirmed = None;
                return Ok(Step::default());
            }
            (Request::Yes, Some(unconfirmed)) => (unconfirmed, true),
            (request, _) => (request, false),
        };
        self.check(&request)?;
        if !is_sure && self.question(&request).is_some() {
            self.unconfirmed = Some(request);
            return Ok(Step::default());
        }
        self.carry_out(request).inspect(|_| self.unconfirmed = None)
    }

    /// The command that a request stands for, if it is a move.
    fn command(&self, request: &Request) -> Option<Command> {
        match *request {
            Request::Play(command) => Some(command),
            Request::Roll => Some(self.command_to(Then::Roll).0),
            Request::Stop => Some(self.command_to(Then::Bank).0),
            _ => None,
        }
    }

    fn command_to(&self, then: Then) -> (Command, String) {
        self.session.table().game().command(then, self.roll_to_keep_from().only(self.selected))
    }

    fn is_persons_move(&self) -> bool {
        matches!(self.session.waiting(), Waiting::Person(_))
    }

    /// Whether a person is to move, or to roll real dice for their own seat.
    fn is_persons_turn(&self) -> bool {
        matches!(self.session.waiting(), Waiting::Person(seat) | Waiting::Dice(seat)
            if self.session.seats()[seat].is_person())
    }

    /// The roll that a person is to keep from; no dice at any other time.
    fn roll_to_keep_from(&self) -> Dice {
        let situation = self.session.table().situation().filter(|_| self.is_persons_move());
        situation.and_then(|situation| situation.roll).unwrap_or_default()
    }

    fn check(&self, request: &Request) -> Result<(), Error> {
        let (waiting, roll) = (self.session.waiting(), self.roll_to_keep_from());
        let refuse_if = |refused, why: NotNow| if refused { Err(why.into()) } else { Ok(()) };
        match (request, self.command(request)) {
            (_, Some(Command::Roll)) if matches!(waiting, Waiting::Dice(_)) => {
                Err(NotNow::TypeTheRoll.into())
            }
            (_, Some(command)) => self.session.check(command),
            (Request::Toggle(_) | Request::Select(_) | Request::SelectAll, _)
                if roll.is_empty() =>
            {
                refuse_if(!self.is_persons_move(), NotNow::NotYourMove)?;
                Err(MoveError::RollFirst.into())
            }
            (&Request::Select(dice), _) if !roll.has_faces(dice) => {
                Err(MoveError::NotRolled(dice).into())
            }
            (Request::Advance | Request::Skip, _) => {
                let is_due = matches!(waiting, Waiting::Computer(_) | Waiting::NextMatch);
                refuse_if(!is_due, NotNow::NoComputerDue)
            }
            (Request::Meter, _) => self.session.check_has_chances().map_err(|error| match error {
                Error::Strategy(strategy::Error::DiceDiffer) => error,
                _ => NotNow::NoMeter.into(),
            }),
            (&Request::Leave(seat), _) => self.session.clone().resign(seat).map(drop),
            (&Request::Correct { seat, turn, points }, _) => {
                self.session.correction(seat, turn, points).map(drop)
            }
            (Request::AskAboutRoll { .. } | Request::AskAboutLeft { .. }, _) => {
                self.pad_question(request).map(drop)
            }
            (Request::Hint | Request::Tutor | Request::AlwaysHint, _) => {
                refuse_if(
                    *request == Request::Hint && !self.is_persons_turn(),
                    NotNow::NotYourMove,
                )?;
                self.check_advice_fits()
            }
            _ => Ok(()),
        }
    }

    fn carry_out(&mut self, request: Request) -> Result<Step, Error> {
        if let Some(command) = self.command(&request) {
            return self.play_and_show(|host| {
                let (before, is_own) = (host.session.table().clone(), host.is_persons_move());
                let events = host.session.act(command)?;
                host.coach.saw(before, command, is_own);
                Ok(events)
            });
        }
        let (roll, mut changed) = (self.roll_to_keep_from(), false);
        match request {
            Request::Advance => return self.play_and_show(Self::advance),
            Request::Leave(seat) => return self.play_and_show(|host| host.session.resign(seat)),
            Request::Correct { seat, turn, points } => {
                return self.play_and_show(|host| host.session.correct(seat, turn, points));
            }
            Request::AskAboutRoll { .. } | Request::AskAboutLeft { .. } => {
                self.coach.pad_question = Some(self.pad_question(&request)?)
            }
            Request::Skip => self.skipping = true,
            Request::Pace(pace) => self.pace = pace,
            Request::Toggle(index) => {
                let place = roll.hand().places().nth(index);
                self.selected = place.map_or(self.selected, |place| self.selected.toggled(place));
            }
            Request::Select(dice) => self.select(dice),
            Request::SelectAll => {
                let all = self.session.table().game().keeps().first().map(|keep| keep.dice());
                self.select(all.unwrap_or_default().unplaced());
            }
            Request::Name(name) => {
                self.session.set_name(name);
                changed = true;
            }
            aid => {
                changed = !self.session.is_hinted();
                self.session.allow_hints();
                self.coach.switch(&aid);
            }
        }
        Ok(Step { changed, ..Step::default() })
    }

    /// Selects these dice. Of several that show one face, it takes those that a move would keep.
    fn select(&mut self, dice: Dice) {
        if let Action::Move(choice) =
            self.session.table().game().as_recorded(Action::Move(Move::roll(dice)))
        {
            self.selected = places_of(choice.keep, self.roll_to_keep_from());
        }
    }

    /// Plays the computer's next step, or while skipping, many.
    fn advance(&mut self) -> Result<Vec<Event>, Error> {
        let mut events = Vec::new();
        for _ in 0..if self.skipping { STEPS_PER_SKIP } else { 1 } {
            // If the computer must have its table, and the front end has not run that `Work`, the
            // session solves it here.
            self.session.go_on_by_points(!self.computer_waits());
            let step = self.session.advance();
            self.session.go_on_by_points(true);
            match step {
                Ok(step) => events.extend(step),
                Err(error) if events.is_empty() => return Err(error),
                // What was played is shown, and the next try gives the error.
                Err(_) => break,
            }
            if !matches!(self.session.waiting(), Waiting::Computer(_)) || self.computer_waits() {
                break;
            }
        }
        Ok(events)
    }

    /// Moves the session on with `play`, and brings what is in view up to date.
    fn play_and_show(
        &mut self,
        play: impl FnOnce(&mut Self) -> Result<Vec<Event>, Error>,
    ) -> Result<Step, Error> {
        let before = (!self.session.has_undo() && !self.skipping).then(|| self.view());
        let events = play(self)?;
        let in_the_air = before.and_then(|before| self.view_in_the_air(before, &events));
        let has = |is: fn(&EventKind) -> bool| events.iter().any(|event| is(&event.kind));
        if has(|kind| matches!(kind, EventKind::Undone | EventKind::Corrected { .. })) {
            self.scene = Scene::of(self.session.game());
            self.scene.log.extend(events.first().cloned());
        } else {
            self.scene.show(&events, self.session.table().current());
        }
        self.coach.move_on(has(|kind| matches!(kind, EventKind::MatchBegan(_))));
        self.selected = Hand::NONE;
        self.skipping &= matches!(self.session.waiting(), Waiting::Computer(_));
        Ok(Step { events: self.named(&events), in_the_air, changed: true })
    }

    /// The names to put in sentences, by seat.
    fn names(&self) -> Vec<Name> {
        self.session.game().names().iter().map(self.shorten).collect()
    }

    fn named(&self, events: &[Event]) -> Vec<Event> {
        let names = self.names();
        events.iter().map(|event| Event { name: names[event.seat].clone(), ..*event }).collect()
    }
}
