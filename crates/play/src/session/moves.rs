//! Taking commands, and moving the session on.

use hotdice_core::Then;

use super::{Session, Waiting, streams};
use crate::seat::participants;
use crate::{Action, Command, Error, Event, EventKind, GameRecord, NotNow, Seat, Table};

/// What a command comes to.
enum Plan {
    Undo,
    Roll,
    Play(Action),
    /// Take the piggyback, whose real dice fell like this.
    Piggyback(Action),
}

impl Session {
    /// Carries out a person's command. A refused one changes nothing.
    pub fn act(&mut self, command: Command) -> Result<Vec<Event>, Error> {
        match self.plan(command)? {
            Plan::Undo => self.undo(),
            Plan::Roll => self.roll(),
            Plan::Piggyback(roll) => Ok([self.push(Action::Piggyback)?, self.push(roll)?].concat()),
            Plan::Play(action) => {
                let mut events = self.push(action)?;
                let rolls_on = action == Action::Piggyback
                    || matches!(action, Action::Move(choice) if choice.then == Then::Roll);
                // A keep that lands on an exact goal has ended the game.
                if rolls_on && self.table().winner().is_none() {
                    events.extend(self.roll()?);
                }
                Ok(events)
            }
        }
    }

    /// Whether [`act`](Self::act) would carry this command out, or else why not.
    pub fn check(&self, command: Command) -> Result<(), Error> {
        match self.plan(command)? {
            Plan::Undo if !self.before_corrections.is_empty() => Ok(()),
            Plan::Undo => self.latest_entry().map(drop),
            Plan::Roll => self.table().game().throw().map(drop),
            Plan::Piggyback(_) => Ok(()),
            Plan::Play(action) => self.table().clone().apply(action),
        }
    }

    fn plan(&self, command: Command) -> Result<Plan, Error> {
        let is_person = self.seats[self.table().current()].is_person();
        Ok(match (command, self.waiting()) {
            (Command::Undo, _) => Plan::Undo,
            (_, Waiting::Over | Waiting::NextMatch) => return Err(NotNow::GameOver.into()),
            (Command::Resign, _) => Plan::Play(Action::Resign(self.next_person()?)),
            (Command::Turn(_), _) if !self.is_score_pad => return Err(NotNow::NoScorePad.into()),
            (Command::Turn(points), Waiting::Person(_)) => Plan::Play(Action::Turn(points)),
            (Command::Turn(_), _) => return Err(NotNow::ComputersTurn.into()),
            _ if self.is_score_pad => return Err(NotNow::WholeTurnsOnly.into()),
            (Command::Face(_) | Command::Rolled(_), _) if !self.has_real_dice() => {
                return Err(NotNow::DiceNotReal.into());
            }
            (_, Waiting::Computer(_)) => return Err(NotNow::ComputersTurn.into()),
            (Command::Face(face), _) => Plan::Play(Action::Face(face)),
            (Command::Rolled(roll), Waiting::Person(_)) if self.are_offered_dice(roll.len()) => {
                Plan::Piggyback(Action::Roll(roll))
            }
            (Command::Rolled(roll), _) => Plan::Play(Action::Roll(roll)),
            (Command::Roll, _) => Plan::Roll,
            _ if !is_person => return Err(NotNow::ComputersRoll.into()),
            (Command::Hold, _) => Plan::Play(Action::Hold),
            (Command::Piggyback, _) => Plan::Play(Action::Piggyback),
            (Command::Move(choice), _) => Plan::Play(Action::Move(choice)),
        })
    }

    /// Whether a roll of this many dice can only be that of the piggyback on offer.
    fn are_offered_dice(&self, dice: usize) -> bool {
        let game = self.table().game();
        game.piggyback().is_some_and(|it| it.dice == dice)
            && game.throw().is_ok_and(|it| it.dice != dice)
    }

    /// Takes any seat out of the game, a computer's too, whoever is to move. A ladder's rival
    /// never resigns.
    pub fn resign(&mut self, seat: usize) -> Result<Vec<Event>, Error> {
        let is_person = self.seats.get(seat).ok_or(Error::Seat(seat))?.is_person();
        if self.run.is_some() && !is_person {
            return Err(NotNow::FixedSeat.into());
        }
        if self.table().game().has_resigned(seat) {
            return Err(Error::HasLeft(self.game.names().swap_remove(seat)));
        }
        // Another seat's resignation does not take back a choice to roll.
        let roll_asked = self.roll_asked && seat != self.table().current();
        self.push(Action::Resign(seat)).inspect(|_| self.roll_asked = roll_asked)
    }

    /// Why a person should think again about a command that would be carried out: a last turn
    /// banked short, or a turn on a score pad that the rules rule out.
    pub fn warning(&self, command: Command) -> Option<String> {
        self.table().game().warning(command)
    }

    /// Plays one roll or move for a computer, or on a score pad its whole turn; or begins a run's next match.
    pub fn advance(&mut self) -> Result<Vec<Event>, Error> {
        match self.waiting() {
            Waiting::NextMatch => self.begin_match(),
            Waiting::Computer(_) if self.is_score_pad => self.play_whole_turn(),
            Waiting::Computer(_) => match self.computer_action()? {
                Some(action) => self.push(action),
                None => self.roll(),
            },
            _ => Err(NotNow::NoComputerDue.into()),
        }
    }

    /// Advances until a person is needed, or play ends. On an error, the steps before it stand.
    pub fn advance_all(&mut self) -> Result<Vec<Event>, Error> {
        let mut events = Vec::new();
        while matches!(self.waiting(), Waiting::Computer(_) | Waiting::NextMatch) {
            events.extend(self.advance()?);
        }
        Ok(events)
    }

    fn roll(&mut self) -> Result<Vec<Event>, Error> {
        self.table().game().throw()?;
        if self.has_real_dice() {
            self.roll_asked = true;
            return Ok(Vec::new());
        }
        let action = self.draw()?;
        self.push(action)
    }

    pub(super) fn push(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        let mut events = self.game.push(action)?;
        (self.roll_asked, self.before_corrections) = (false, Vec::new());
        if let (Some(run), Table::Pig(game)) = (&mut self.run, self.game.end()) {
            let kind = match game.winner() {
                Some(0) => run
                    .win(game.scores()[1])
                    .map(|margin| EventKind::StreakGrew { run: *run, margin }),
                Some(_) => run.lose().map(|()| EventKind::RunEnded(*run)),
                None => return Ok(events),
            };
            events.push(self.game.event(0, kind?));
        }
        Ok(events)
    }

    pub(crate) fn begin_match(&mut self) -> Result<Vec<Event>, Error> {
        let run = self.run.filter(|_| self.waiting() == Waiting::NextMatch);
        let run = run.ok_or(NotNow::NoComputerDue)?;
        self.seats[1] = Seat::pig_level(run.rival());
        let game = GameRecord::new(participants(&self.seats), Table::Pig(run.game()))?;
        self.earlier.push(std::mem::replace(&mut self.game, game));
        self.streams = streams(self.rolls, self.earlier.len(), self.seats.len());
        Ok(vec![self.game.event(run.opener(), EventKind::MatchBegan(run))])
    }

    fn next_person(&self) -> Result<usize, Error> {
        let (table, players) = (self.table(), self.seats.len());
        (0..players)
            .map(|offset| (table.current() + offset) % players)
            .find(|&seat| self.seats[seat].is_person() && !table.game().has_resigned(seat))
            .ok_or(Error::NotNow(NotNow::NoPerson))
    }

    /// What an undo takes back: the index of a game, and of an action in it. A computer's choices
    /// do not count, but its rolls do, since a person entered them.
    fn latest_entry(&self) -> Result<(usize, usize), Error> {
        if !self.has_undo() {
            return Err(NotNow::NoUndo.into());
        }
        let last_entered = |game: &GameRecord| {
            let entered = game.replay().enumerate().filter(|(_, (before, action))| {
                let is_choice = matches!(
                    action,
                    Action::Hold | Action::Move(_) | Action::Piggyback | Action::Turn(_)
                );
                !is_choice || game.players[before.current()].policy.is_none()
            });
            entered.map(|(index, _)| index).last()
        };
        let games = self.earlier.iter().enumerate().chain([(self.earlier.len(), &self.game)]);
        let found = games.rev().find_map(|(number, game)| Some((number, last_entered(game)?)));
        Ok(found.ok_or(NotNow::NothingToUndo)?)
    }

    fn undo(&mut self) -> Result<Vec<Event>, Error> {
        match self.before_corrections.pop() {
            Some(game) => self.game = game,
            None => self.rewind()?,
        }
        Ok(self.with_any_win(self.game.event(self.table().current(), EventKind::Undone)))
    }

    /// Goes back to before the latest entry.
    fn rewind(&mut self) -> Result<(), Error> {
        let ((number, index), mut games) = (self.latest_entry()?, self.record().games);
        games.truncate(number + 1);
        self.game = games.remove(number);
        self.game.rewind(index);
        (self.earlier, self.roll_asked) = (games, false);
        if self.run.is_some() {
            let mut run = hall_of_fame::Run::new();
            for game in self.earlier.iter().filter_map(|game| game.end().as_pig()) {
                run.win(game.scores()[1])?;
            }
            (self.run, self.seats[1]) = (Some(run), Seat::pig_level(run.rival()));
        }
        Ok(())
    }
}
