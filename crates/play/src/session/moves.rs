//! Taking commands, and moving the session on.

use hotdice_core::{MoveError, Then};
use text::Grouped;

use super::{Session, Waiting, streams};
use crate::seat::participants;
use crate::{Action, Command, Error, Event, EventKind, GameRecord, NotNow, Seat, Table};

impl Session {
    /// Carries out a person's command. A refused one changes nothing.
    pub fn act(&mut self, command: Command) -> Result<Vec<Event>, Error> {
        let is_person = self.seats[self.table().current()].is_person();
        match (command, self.waiting()) {
            (Command::Undo, _) => self.undo(),
            (_, Waiting::Over | Waiting::NextMatch) => Err(NotNow::GameOver.into()),
            (Command::Resign, _) => self.push(Action::Resign(self.next_person()?)),
            (Command::Face(_) | Command::Rolled(_), _) if !self.has_real_dice() => {
                Err(NotNow::DiceNotReal.into())
            }
            (_, Waiting::Computer(_)) => Err(NotNow::ComputersTurn.into()),
            (Command::Face(face), _) => self.push(Action::Face(face)),
            (Command::Rolled(roll), _) => self.push(Action::Roll(roll)),
            (Command::Roll, _) => self.roll(),
            _ if !is_person => Err(NotNow::ComputersRoll.into()),
            (Command::Hold, _) => self.push(Action::Hold),
            (Command::Move(choice), _) => {
                let mut events = self.push(Action::Move(choice))?;
                if choice.then == Then::Roll {
                    events.extend(self.roll()?);
                }
                Ok(events)
            }
        }
    }

    /// Why a person should think again about a legal command: a last turn banked short.
    pub fn warning(&self, command: Command) -> Option<String> {
        let Command::Move(choice) = command else { return None };
        let decision = self.table().as_hotdice()?.decision()?;
        let keep = decision.check(choice).ok()?;
        let leader = decision.game().score_to_beat()?;
        (choice.then == Then::Bank && decision.falls_short(keep)).then(|| {
            let (score, leader) = (decision.me() + decision.total_after(keep), Grouped(leader));
            format!(
                "Banking {} does not pass {leader}, and this is your last turn.",
                Grouped(score)
            )
        })
    }

    /// Plays one roll or move for a computer, or begins a run's next match.
    pub fn advance(&mut self) -> Result<Vec<Event>, Error> {
        match self.waiting() {
            Waiting::NextMatch => self.begin_match(),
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
        let decision = self.table().as_hotdice().and_then(|game| game.decision());
        if decision.is_some_and(|decision| decision.roll().is_some()) {
            return Err(MoveError::KeepFirst.into());
        }
        if self.has_real_dice() {
            self.roll_asked = true;
            return Ok(Vec::new());
        }
        let action = self.draw()?;
        self.push(action)
    }

    pub(super) fn push(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        let mut events = self.game.push(action)?;
        self.roll_asked = false;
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
        let resigned = |seat| table.as_hotdice().is_some_and(|game| game.has_resigned(seat));
        (0..players)
            .map(|offset| (table.current() + offset) % players)
            .find(|&seat| self.seats[seat].is_person() && !resigned(seat))
            .ok_or(Error::NotNow(NotNow::NoPerson))
    }

    fn undo(&mut self) -> Result<Vec<Event>, Error> {
        if !self.has_real_dice() {
            return Err(NotNow::NoUndo.into());
        }
        let mut games = self.record().games;
        let last_entered = |game: &GameRecord| {
            let entered = game.replay().enumerate().filter(|(_, (before, action))| {
                let is_choice = matches!(action, Action::Hold | Action::Move(_));
                !is_choice || game.players[before.current()].policy.is_none()
            });
            entered.map(|(index, _)| index).last()
        };
        let mut latest_first = games.iter().enumerate().rev();
        let found = latest_first.find_map(|(number, game)| Some((number, last_entered(game)?)));
        let (number, index) = found.ok_or(NotNow::NothingToUndo)?;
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
        Ok(vec![self.game.event(self.table().current(), EventKind::Undone)])
    }
}
