//! Taking commands, and moving the session on.

use dice_core::Dice;
use hotdice_core::{Move, Then};

use super::{Command, Mode, Session, Waiting};
use crate::seat::participants;
use crate::{Action, Error, Event, EventKind, Game, GameRecord, NotNow, Request, Seat};

impl Session {
    /// Carries out a command, a request or an action. A refused one changes nothing.
    pub fn act(&mut self, command: impl Into<Command>) -> Result<Vec<Event>, Error> {
        let command = command.into();
        self.check(&command)?;
        if self.is_remote() && self.mode != Mode::ScorePad {
            return Err(NotNow::ServerRolls.into());
        }
        let events = match command.request {
            Request::Advance => self.step()?,
            Request::Roll => self.roll()?,
            Request::Stop => self.play(self.stop())?,
            Request::Play(action) => self.play(action)?,
            Request::Undo => self.undo()?,
            Request::Correct { seat, turn, points } => self.correct(seat, turn, points)?,
            Request::Join(name) => self.join(name)?,
            Request::Name(name) => self.rename(0, name).map(|()| Vec::new())?,
            _ => return Err(NotNow::ForScreen.into()),
        };
        self.moves = self.moves.saturating_add(1);
        Ok(events)
    }

    /// Plays one roll or move for a computer, or on a score pad its whole turn. Between the matches
    /// of a run, it begins the next.
    pub fn advance(&mut self) -> Result<Vec<Event>, Error> {
        self.act(Request::Advance)
    }

    /// Advances until a person is needed, or play ends. On an error, the steps before it stand.
    pub fn advance_all(&mut self) -> Result<Vec<Event>, Error> {
        let mut events = Vec::new();
        while matches!(self.waiting(), Waiting::Computer(_) | Waiting::NextMatch) {
            events.extend(self.advance()?);
        }
        Ok(events)
    }

    /// Whether [`act`](Self::act) would carry this command out, or else why not.
    pub fn check(&self, command: &Command) -> Result<(), Error> {
        if command.after.is_some_and(|after| after != self.moves) {
            return Err(NotNow::OutOfDate.into());
        }
        if let Some(seat) = command.seat {
            self.seats.get(seat).ok_or(Error::Seat(seat))?;
            self.check_giver(&command.request, |giver| giver == seat)?;
        }
        match command.request {
            Request::Advance => match self.waiting() {
                Waiting::Computer(_) | Waiting::NextMatch => Ok(()),
                Waiting::Person(_) | Waiting::Dice(_) | Waiting::Over => {
                    Err(NotNow::NoComputerDue.into())
                }
            },
            Request::Roll => self.check_action(None),
            Request::Stop => self.check_action(Some(self.stop())),
            Request::Play(Action::Resign(seat)) => self.check_resignation(seat),
            Request::Play(action) if action.seat().is_some() => self.check_writing(action),
            Request::Play(action) => self.check_action(Some(action)),
            Request::Join(ref name) => self.clone().join(name.clone()).map(drop),
            Request::Undo => self.latest_entry().map(drop),
            Request::Correct { seat, turn, points } => {
                self.correction(seat, turn, points).map(drop)
            }
            Request::Name(_) if self.mode == Mode::Run => Ok(()),
            Request::Name(_) => Err(NotNow::NoRun.into()),
            Request::Toggle(_)
            | Request::Select(_)
            | Request::SelectAll
            | Request::Hint
            | Request::AlwaysHint
            | Request::Tutor
            | Request::Meter
            | Request::Pace(_)
            | Request::Skip
            | Request::Ask(_)
            | Request::Yes
            | Request::No => Err(NotNow::ForScreen.into()),
        }
    }

    /// Refuses a request that is for a seat to make, unless that seat is one of the giver's. Anyone
    /// may enter a computer's real dice, or take them back.
    pub(crate) fn check_giver(
        &self,
        request: &Request,
        is_givers: impl Fn(usize) -> bool,
    ) -> Result<(), Error> {
        let is_allowed =
            |seat| is_givers(seat) || self.seats.get(seat).is_some_and(|it| !it.is_person());
        let is_allowed = match *request {
            Request::Play(
                Action::Resign(seat) | Action::Score { seat, .. } | Action::Join(seat),
            ) => is_givers(seat),
            Request::Play(Action::Winner(_)) => (0..self.seats.len()).all(is_allowed),
            Request::Roll | Request::Stop | Request::Play(_) => {
                self.game().winner().is_some() || is_allowed(self.game().current())
            }
            Request::Undo => is_allowed(self.latest_entry()?.seat),
            Request::Correct { seat, .. } => is_givers(seat),
            Request::Name(_) => is_givers(0),
            _ => true,
        };
        if is_allowed { Ok(()) } else { Err(NotNow::OutOfTurn.into()) }
    }

    /// `None` stands for a roll that is yet to be made.
    fn check_action(&self, action: Option<Action>) -> Result<(), Error> {
        let (game, waiting) = (self.game(), self.waiting());
        let is_whole_turn = matches!(action, Some(Action::Turn(_)));
        let has_fallen = matches!(action, Some(Action::Face(_) | Action::Roll(_)));
        if game.winner().is_some() {
            return Err(NotNow::GameOver.into());
        }
        self.check_mode_takes(is_whole_turn)?;
        Err(match action {
            _ if has_fallen && !self.has_real_dice() => NotNow::DiceNotReal,
            _ if matches!(waiting, Waiting::Computer(_)) => NotNow::ComputersTurn,
            None => return game.throw().map(drop),
            Some(_) if !has_fallen && !self.seats[game.current()].is_person() => {
                NotNow::ComputersRoll
            }
            Some(action) => {
                let mut game = game.clone();
                return self.with_implied(action).try_for_each(|action| game.apply(action));
            }
        }
        .into())
    }

    fn check_mode_takes(&self, is_whole_turn: bool) -> Result<(), NotNow> {
        match self.mode {
            Mode::Match | Mode::Run if is_whole_turn => Err(NotNow::NoScorePad),
            Mode::ScorePad if !is_whole_turn => Err(NotNow::WholeTurnsOnly),
            Mode::Match | Mode::Run | Mode::ScorePad | Mode::Adviser | Mode::PointsAdviser => {
                Ok(())
            }
        }
    }

    /// Any seat may resign, whoever is to move, except a ladder's rival.
    fn check_resignation(&self, seat: usize) -> Result<(), Error> {
        let is_person = self.seats.get(seat).ok_or(Error::Seat(seat))?.is_person();
        match self.waiting() {
            Waiting::Over => Err(NotNow::GameOver.into()),
            _ if self.game().is_alone() => Err(NotNow::Alone.into()),
            _ if self.mode == Mode::Run && !is_person => Err(NotNow::FixedSeat.into()),
            _ if self.game().has_resigned(seat) => {
                Err(Error::HasLeft(self.names().swap_remove(seat)))
            }
            _ => Ok(()),
        }
    }

    /// The action that ends a turn with nothing more kept.
    fn stop(&self) -> Action {
        match self.game() {
            Game::Pig(_) => Action::Hold,
            Game::HotDice(_) => Action::Move(Move::bank(Dice::NONE)),
        }
    }

    /// The action, after any that it implies. A person who enters just the dice of the piggyback on
    /// offer has taken it.
    fn with_implied(&self, action: Action) -> impl Iterator<Item = Action> + use<> {
        let offer = self
            .game()
            .as_hotdice()
            .and_then(|game| game.piggyback().filter(|it| it.dice != game.dice_in_hand()));
        let is_taken = matches!((action, offer, self.waiting()), (Action::Roll(roll), Some(offer), Waiting::Person(_)) if roll.len() == offer.dice);
        is_taken.then_some(Action::Piggyback).into_iter().chain([action])
    }

    /// Plays a person's action, and whatever must follow it.
    fn play(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        // Between matches, a resignation gives up the next one.
        let mut events =
            if self.waiting() == Waiting::NextMatch { self.begin_match()? } else { Vec::new() };
        // Another seat's resignation does not take back a choice to roll.
        let still_rolls = self.roll_asked && action.seat_in(self.game()) != self.game().current();
        for action in self.with_implied(action) {
            events.extend(self.push(action)?);
        }
        let rolls_on = still_rolls
            || matches!(action, Action::Piggyback | Action::Move(Move { then: Then::Roll, .. }));
        // A keep that lands on an exact goal has ended the game.
        if rolls_on && !self.is_over() {
            events.extend(self.roll()?);
        }
        while self.mode == Mode::PointsAdviser && self.game().current() != 0 && !self.is_over() {
            self.push(Action::Turn(0))?;
        }
        Ok(events)
    }

    pub(super) fn step(&mut self) -> Result<Vec<Event>, Error> {
        if self.waiting() == Waiting::NextMatch {
            return self.begin_match();
        }
        if self.mode == Mode::ScorePad {
            return self.play_whole_turn();
        }
        match self.computer_action()? {
            Some(action) => self.push(action),
            None => self.roll(),
        }
    }

    fn roll(&mut self) -> Result<Vec<Event>, Error> {
        if self.has_real_dice() {
            self.roll_asked = true;
            return Ok(Vec::new());
        }
        let action = self.draw()?;
        self.push(action)
    }

    /// The next roll from the stream of the seat to move.
    pub(super) fn draw(&mut self) -> Result<Action, Error> {
        let game = self.game.end();
        game.roll(self.streams.get_mut(game.current()).ok_or(NotNow::TypeTheRoll)?)
    }

    pub(super) fn push(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        let mut events = self.game.push(action)?;
        (self.roll_asked, self.before_corrections) = (false, Vec::new());
        if let Some(run) = self.game().winner().and_then(|_| self.run()) {
            let margin = (self.game().goal() - self.game().scores()[1]) as u32;
            let kind = if run.is_over() {
                EventKind::RunEnded(run)
            } else {
                EventKind::StreakGrew { run, margin }
            };
            events.push(self.game.event(0, kind));
        }
        Ok(events)
    }

    /// Replays an action from a save or a server. A roll also draws from the seat's stream, which
    /// brings the dice back to where they were.
    pub(super) fn redo(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        if !matches!(action, Action::Resign(_)) {
            self.check_mode_takes(action.is_written())?;
        }
        if matches!(action, Action::Face(_) | Action::Roll(_)) && self.rolls.seed().is_some() {
            self.draw()?;
        }
        self.game.push(action)
    }

    pub(super) fn begin_match(&mut self) -> Result<Vec<Event>, Error> {
        let run = self.run().filter(|_| self.waiting() == Waiting::NextMatch);
        let run = run.ok_or(NotNow::NoComputerDue)?;
        self.seats[1] = Seat::pig_level(run.rival());
        let game = GameRecord::new(participants(&self.seats), Game::Pig(run.game()))?;
        self.earlier.push(std::mem::replace(&mut self.game, game));
        self.streams = self.rolls.streams(self.earlier.len(), self.seats.len());
        Ok(vec![self.game.event(run.opener(), EventKind::MatchBegan(run))])
    }
}
