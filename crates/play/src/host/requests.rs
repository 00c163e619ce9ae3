//! Carrying out what a screen's players ask for.

use dice_core::{Dice, Hand};
use hotdice_core::{Move, MoveError, Then};

use super::scene::{Scene, places_of};
use super::{Host, Step, hotdice};
use crate::game::hotdice::as_recorded;
use crate::tables::Aim;
use crate::{Action, Change, Error, Event, EventKind, Game, NotNow, Request, Waiting};

/// While skipping, one request plays at most this many steps, so that the player can still quit a
/// game that the computers never finish.
const STEPS_PER_SKIP: usize = 2000;

impl Host {
    /// Carries out a request, or asks about it first in the view's [`Question`](crate::Question).
    /// Only [`Request::Yes`] confirms. Any other request drops the question, except those that only
    /// keep the computers going. A refused one changes nothing.
    pub fn send(&mut self, request: Request) -> Result<Step, Error> {
        let (request, is_sure) = match (request, self.unconfirmed.clone()) {
            (Request::Yes | Request::No, None) => return Err(NotNow::NoQuestion.into()),
            // An undo while a question is open only drops the entry that it asks about.
            (Request::No | Request::Undo, Some(_)) => {
                self.unconfirmed = None;
                return Ok(Step::default());
            }
            (Request::Yes, Some(unconfirmed)) => (unconfirmed, true),
            (request, _) => (self.with_selection(request), false),
        };
        self.check(&request)?;
        if !is_sure && self.question(&request).is_some() {
            self.unconfirmed = Some(request);
            return Ok(Step::default());
        }
        let drops_question =
            !matches!(request, Request::Advance | Request::Skip | Request::Pace(_));
        let step = self.carry_out(request)?;
        self.unconfirmed.take_if(|_| drops_question);
        Ok(step)
    }

    /// Takes in a change that the server has made, and shows it.
    pub fn follow(&mut self, change: &Change) -> Result<Step, Error> {
        self.play_and_show(|host| {
            let (before, is_own) = (host.session.game().clone(), host.is_own_move());
            let events = host.session.follow(change)?;
            // A yes would now be for another turn.
            host.unconfirmed.take_if(|it| !matches!(it, Request::Play(Action::Resign(_))));
            if let (Change::Played(actions), true) = (change, is_own) {
                let choice = actions.first().and_then(|&action| before.choice_in(action));
                host.aids.saw(before, &choice.map_or(Request::Roll, Request::Play), true);
            }
            Ok(events)
        })
    }

    /// The request, with the selected dice kept if it is to roll or to stop.
    pub(super) fn with_selection(&self, request: Request) -> Request {
        let keep =
            |then| Action::Move(Move::new(self.roll_to_keep_from().only(self.selected), then));
        match (request, self.session.game()) {
            (Request::Stop, Game::Pig(_)) => Request::Play(Action::Hold),
            (Request::Stop, Game::HotDice(_)) => Request::Play(keep(Then::Bank)),
            (Request::Roll, Game::HotDice(game)) if game.decision().is_some() => {
                Request::Play(keep(Then::Roll))
            }
            (request, _) => request,
        }
    }

    pub(super) fn check(&self, request: &Request) -> Result<(), Error> {
        let (session, roll) = (&self.session, self.roll_to_keep_from());
        session.check_giver(request, |seat| self.has_seat(seat))?;
        match (request, session.waiting()) {
            (
                Request::Hint
                | Request::AlwaysHint
                | Request::Tutor
                | Request::Meter
                | Request::Ask(_),
                _,
            ) if !self.has_aids() => Err(NotNow::NoAids.into()),
            (Request::Advance | Request::Skip, _) if self.guest.is_some() => {
                Err(NotNow::OutOfTurn.into())
            }
            (Request::Roll, Waiting::Dice(_)) => Err(NotNow::TypeTheRoll.into()),
            (
                Request::Roll
                | Request::Stop
                | Request::Play(_)
                | Request::Undo
                | Request::Correct { .. }
                | Request::Join(_)
                | Request::Name(_)
                | Request::Advance,
                _,
            ) => session.check(&request.clone().into()),
            (Request::Skip, _) => session.check(&Request::Advance.into()),
            (Request::Toggle(_) | Request::Select(_) | Request::SelectAll, _)
                if roll.is_empty() =>
            {
                Err(if self.is_own_move() {
                    MoveError::RollFirst.into()
                } else {
                    NotNow::NotYourMove.into()
                })
            }
            (&Request::Select(dice), _) if !roll.has_faces(dice) => {
                Err(MoveError::NotRolled(dice).into())
            }
            // They would put a mark on a result that was had without them.
            (Request::Meter | Request::Tutor | Request::AlwaysHint, Waiting::Over) => {
                Err(NotNow::GameOver.into())
            }
            (Request::Meter, _) => {
                session.tables().check(Aim::Win, session.game()).map_err(|error| match error {
                    Error::Strategy(strategy::Error::DiceDiffer) => error,
                    _ => NotNow::NoMeter.into(),
                })
            }
            (Request::Ask(position), _) => self.pad_question(position).map(drop),
            (Request::Hint, Waiting::Person(seat) | Waiting::Dice(seat)) if self.is_own(seat) => {
                self.check_advice_fits()
            }
            (Request::Hint, _) => Err(NotNow::NotYourMove.into()),
            (Request::Tutor | Request::AlwaysHint, _) => self.check_advice_fits(),
            (
                Request::Toggle(_)
                | Request::Select(_)
                | Request::SelectAll
                | Request::Pace(_)
                | Request::Yes
                | Request::No,
                _,
            ) => Ok(()),
        }
    }

    fn carry_out(&mut self, request: Request) -> Result<Step, Error> {
        let mut changed = false;
        match request {
            Request::Advance => return self.play_and_show(Self::advance),
            Request::Roll
            | Request::Stop
            | Request::Play(_)
            | Request::Undo
            | Request::Correct { .. }
            | Request::Join(_)
            | Request::Name(_) => {
                if self.guest.is_some() {
                    return Ok(Step { request: Some(request), ..Step::default() });
                }
                return self.play_and_show(|host| {
                    let (before, is_own) = (host.session.game().clone(), host.is_own_move());
                    let events = host.session.act(request.clone())?;
                    host.aids.saw(before, &request, is_own);
                    Ok(events)
                });
            }
            Request::Ask(position) => self.aids.pad_question = Some(self.pad_question(&position)?),
            Request::Skip => self.skipping = true,
            Request::Pace(pace) => self.pace = pace,
            Request::Toggle(index) => {
                let place = self.roll_to_keep_from().hand().places().nth(index);
                self.selected = place.map_or(self.selected, |place| self.selected.toggled(place));
            }
            Request::Select(dice) => self.select(dice),
            Request::SelectAll => {
                let keeps = self.hotdice().map(hotdice::keeps).unwrap_or_default();
                self.select(keeps.first().map_or(Dice::NONE, |all| all.dice().unplaced()));
            }
            Request::Hint | Request::AlwaysHint | Request::Tutor | Request::Meter => {
                changed = !self.session.is_hinted();
                self.session.allow_hints();
                self.aids.switch(&request);
            }
            Request::Yes | Request::No => {}
        }
        Ok(Step { changed, ..Step::default() })
    }

    /// Selects these dice. Of several that show one face, it takes those that a move would keep.
    fn select(&mut self, dice: Dice) {
        if let Some(Action::Move(choice)) =
            self.hotdice().map(|game| as_recorded(game, Action::Move(Move::roll(dice))))
        {
            self.selected = places_of(choice.keep, self.roll_to_keep_from());
        }
    }

    /// Plays the computer's next step, or while skipping, many.
    fn advance(&mut self) -> Result<Vec<Event>, Error> {
        let mut events = Vec::new();
        for _ in 0..if self.skipping { STEPS_PER_SKIP } else { 1 } {
            // The front end should have run any work that the computer waits for.
            while let Some(work) = self.work().filter(|_| self.computer_waits()) {
                work.run(&strategy::Options::new())?;
            }
            match self.session.advance() {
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
        if has(|kind| {
            matches!(
                kind,
                EventKind::Undone | EventKind::CorrectionUndone | EventKind::Corrected { .. }
            )
        }) {
            self.scene = Scene::of(self.session.game_record());
            self.scene.log.extend(events.first().cloned());
        } else {
            self.scene.show(&events, self.session.game().current());
        }
        self.aids.move_on(has(|kind| matches!(kind, EventKind::MatchBegan(_))));
        self.selected = Hand::NONE;
        self.skipping &= matches!(self.session.waiting(), Waiting::Computer(_));
        self.unconfirmed = self.unconfirmed.take().filter(|request| self.check(request).is_ok());
        Ok(Step { events: self.named(&events), in_the_air, changed: true, request: None })
    }
}
