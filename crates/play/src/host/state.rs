use dice_core::{Dice, Hand};
use hall_of_fame::Name;

use super::aids::Aids;
use super::scene::Scene;
use crate::game::hotdice::waiting_roll;
use crate::{Error, Event, Mode, Pace, Request, Rolls, Session, Waiting};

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
    pub(super) session: Session,
    /// If a server runs the game, this screen's part in it.
    pub(super) guest: Option<Guest>,
    /// Whether a person who is alone at this screen is called "you".
    says_you: bool,
    pub(super) scene: Scene,
    pub(super) selected: Hand,
    /// A request that waits for a yes.
    pub(super) unconfirmed: Option<Request>,
    pub(super) aids: Aids,
    pub(super) pace: Pace,
    /// Whether the computers play on with no pauses, until a person is needed.
    pub(super) skipping: bool,
    shorten: fn(&Name) -> Name,
}

#[derive(Clone, Debug)]
pub(super) struct Guest {
    seats: Vec<usize>,
    has_aids: bool,
}

impl Host {
    /// A screen for a session, new or resumed, that all its players share.
    pub fn new(session: Session) -> Self {
        Self::with(session, None)
    }

    /// A screen for just these seats of a game that a server runs. It plays no move itself, but
    /// gives each as a [`Step::request`](crate::Step::request) for the server, and then
    /// [follows](Self::follow) the server's changes. Without `has_aids` it gives no advice or chances.
    pub fn for_seats(session: Session, seats: Vec<usize>, has_aids: bool) -> Self {
        Self::with(session, Some(Guest { seats, has_aids }))
    }

    fn with(mut session: Session, guest: Option<Guest>) -> Self {
        session.never_wait();
        let has_aids = guest.as_ref().is_none_or(|it| it.has_aids);
        let meter = has_aids && session.mode() == Mode::ScorePad && session.has_chances();
        Self {
            scene: Scene::of(session.game_record()),
            session,
            guest,
            says_you: false,
            selected: Hand::NONE,
            unconfirmed: None,
            aids: Aids { meter, ..Aids::default() },
            pace: Pace::Normal,
            skipping: false,
            shorten: Name::clone,
        }
    }

    /// The same game or run from its start, at the same pace. A new run starts unmarked, and any
    /// other game keeps its aids.
    pub fn rematch(&self, rolls: Rolls) -> Result<Self, Error> {
        let fresh = Self::with(self.session.rematch(rolls)?, self.guest.clone());
        let mut next =
            Self { pace: self.pace, shorten: self.shorten, says_you: self.says_you, ..fresh };
        if self.aids.is_wanted() && !next.session.hints_would_mark() {
            next.session.allow_hints();
            next.aids = self.aids.for_new_game();
        }
        Ok(next)
    }

    /// Shortens names wherever they stand in a sentence, for a narrow screen.
    pub fn shorten_names(&mut self, shorten: fn(&Name) -> Name) {
        self.shorten = shorten;
    }

    /// Calls a person "you", if they are the only one at this screen.
    pub fn say_you(&mut self) {
        self.says_you = true;
    }

    /// The session, to save or to review.
    pub fn session(&self) -> &Session {
        &self.session
    }

    pub(super) fn has_seat(&self, seat: usize) -> bool {
        self.guest.as_ref().is_none_or(|it| it.seats.contains(&seat))
    }

    pub(super) fn has_aids(&self) -> bool {
        self.guest.as_ref().is_none_or(|it| it.has_aids)
    }

    /// Whether a person at this screen sits in this seat.
    pub(super) fn is_own(&self, seat: usize) -> bool {
        self.has_seat(seat) && self.session.seats()[seat].is_person()
    }

    /// Whether a person at this screen is to move.
    pub(super) fn is_own_move(&self) -> bool {
        matches!(self.session.waiting(), Waiting::Person(seat) if self.is_own(seat))
    }

    /// The person at this screen who moves next, and so the one whom a plain "resign" means.
    pub(super) fn next_own_seat(&self) -> Option<usize> {
        let (game, players) = (self.session.game(), self.session.seats().len());
        let mut seats = (0..players).map(|offset| (game.current() + offset) % players);
        seats.find(|&seat| self.is_own(seat) && !game.has_resigned(seat))
    }

    pub(super) fn hotdice(&self) -> Option<&hotdice_core::Game> {
        self.session.game().as_hotdice()
    }

    /// What Pig throws. In Hot Dice it is of no account.
    pub(super) fn pieces(&self) -> pig_core::Pieces {
        self.session.game().as_pig().map(|game| game.rules().pieces()).unwrap_or_default()
    }

    /// The roll that a person at this screen is to keep from; no dice at any other time.
    pub(super) fn roll_to_keep_from(&self) -> Dice {
        self.hotdice().filter(|_| self.is_own_move()).and_then(waiting_roll).unwrap_or_default()
    }

    /// The names to put in sentences, by seat.
    pub(super) fn names(&self) -> Vec<Name> {
        let whole = self.session.names();
        let short = Vec::from_iter(whole.iter().map(self.shorten));
        let own = Vec::from_iter((0..whole.len()).filter(|&seat| self.is_own(seat)));
        let is_you = |seat| self.says_you && own == [seat] && self.session.mode() != Mode::ScorePad;
        let name = |(seat, name): (usize, Name)| match &short[seat] {
            _ if is_you(seat) => Name::you(),
            own if short.iter().filter(|&other| other == own).count() == 1 => own.clone(),
            _ => name,
        };
        whole.into_iter().enumerate().map(name).collect()
    }

    pub(super) fn named(&self, events: &[Event]) -> Vec<Event> {
        let names = self.names();
        events.iter().map(|event| Event { name: names[event.seat].clone(), ..*event }).collect()
    }
}
