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
    /// The seats that play at this screen.
    pub(super) own: Vec<usize>,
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

impl Host {
    /// A screen for a session, new or resumed, that all its players share.
    pub fn new(session: Session) -> Self {
        let everyone = Vec::from_iter(0..session.seats().len());
        Self::for_seats(session, everyone)
    }

    /// A screen for just these seats. It refuses requests that are another seat's to make, and
    /// takes in the others' commands with [`follow`](Self::follow).
    pub fn for_seats(mut session: Session, own: Vec<usize>) -> Self {
        session.never_wait();
        let meter = session.mode() == Mode::ScorePad && session.has_chances();
        Self {
            scene: Scene::of(session.game_record()),
            session,
            own,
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
        let fresh = Self::for_seats(self.session.rematch(rolls)?, self.own.clone());
        let mut next = Self { pace: self.pace, shorten: self.shorten, ..fresh };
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

    /// The session, to save or to review.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Whether a person at this screen sits in this seat.
    pub(super) fn is_own(&self, seat: usize) -> bool {
        self.own.contains(&seat) && self.session.seats()[seat].is_person()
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

    /// The roll that a person at this screen is to keep from; no dice at any other time.
    pub(super) fn roll_to_keep_from(&self) -> Dice {
        self.hotdice().filter(|_| self.is_own_move()).and_then(waiting_roll).unwrap_or_default()
    }

    /// The names to put in sentences, by seat.
    pub(super) fn names(&self) -> Vec<Name> {
        self.session.names().iter().map(self.shorten).collect()
    }

    pub(super) fn named(&self, events: &[Event]) -> Vec<Event> {
        let names = self.names();
        events.iter().map(|event| Event { name: names[event.seat].clone(), ..*event }).collect()
    }
}
