//! Line play: one command a line in, and lines out.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use ::play::{Command, Event, EventKind, Session, Waiting};
use store::Sitting;
use text::{Grouped, count};

use super::prompt;
use crate::failure::Failure;
use crate::input::read_line;
use crate::output::say;
use crate::progress::Threads;

/// Something that a person was asked to confirm.
#[derive(Clone, Copy, PartialEq)]
enum Request {
    Hint,
    Command(Command),
}

struct LinePlay {
    sitting: Sitting,
    always_hint: bool,
    threads: Threads,
}

pub(crate) fn play(
    sitting: Sitting,
    always_hint: bool,
    record: Option<PathBuf>,
    threads: Threads,
) -> Result<(), Failure> {
    let mut game = LinePlay { sitting, always_hint, threads };
    let played = game.run();
    // The record is written however play stopped, and while the save is still there.
    if let Some(path) = record {
        store::write_record(&path, &game.session().record())?;
    }
    played?;
    game.leave()
}

impl LinePlay {
    fn session(&self) -> &Session {
        self.sitting.session()
    }

    /// Plays until the end, or until the person leaves.
    fn run(&mut self) -> Result<(), Failure> {
        self.threads.with_bar("Solving", |options| self.session().prepare_computers(options))?;
        prompt::welcome(self.session()).into_iter().try_for_each(say)?;
        if self.always_hint {
            if self.session().hints_would_mark() {
                say("Hints are on, which marks this run in the Hall of Fame.")?;
            }
            self.sitting.allow_hints()?;
        }
        loop {
            match self.session().waiting() {
                Waiting::Over => return self.ask_name(),
                Waiting::Computer(_) | Waiting::NextMatch => {
                    let events = self.sitting.update(Session::advance_all)?;
                    self.tell(&events)?;
                }
                waiting => {
                    let deciding = matches!(waiting, Waiting::Person(_))
                        && self.session().table().has_choice();
                    if self.always_hint && deciding {
                        self.hint()?;
                    }
                    say(prompt::question(self.session()))?;
                    if !self.take_command()? {
                        return Ok(());
                    }
                }
            }
        }
    }

    /// Reads lines until one moves the game on. It is false if the person leaves instead.
    fn take_command(&mut self) -> Result<bool, Failure> {
        let mut asked = None;
        while let Some(line) = read_line()? {
            let pending = asked.take();
            let request = match (line.to_lowercase().as_str(), pending) {
                ("q" | "quit" | "exit", _) => return Ok(false),
                ("", _) => continue,
                ("help", _) => Err(prompt::commands(self.session())),
                ("y" | "yes", Some(request)) => Ok(request),
                ("n" | "no", Some(_)) => Err(prompt::question(self.session())),
                ("?" | "hint", _) => Ok(Request::Hint),
                _ => Command::parse(&line, self.session().table())
                    .map(Request::Command)
                    .map_err(refusal),
            };
            let request = match request {
                Ok(request) => request,
                Err(reply) => {
                    say(reply)?;
                    continue;
                }
            };
            // Asking for the same thing again is a yes.
            if let Some(doubt) = self.doubt(request).filter(|_| pending != Some(request)) {
                say(format_args!("{doubt} Go ahead? (y/n)"))?;
                asked = Some(request);
            } else if let Request::Command(command) = request {
                match self.sitting.update(|session| session.act(command)) {
                    Ok(events) => return self.tell(&events).map(|()| true),
                    Err(store::Error::Play(error)) => say(refusal(error))?,
                    Err(error) => return Err(error.into()),
                }
            } else {
                self.hint()?;
            }
        }
        Ok(false)
    }

    fn doubt(&self, request: Request) -> Option<String> {
        match request {
            Request::Command(command) => self.session().warning(command),
            Request::Hint => (self.session().hints_would_mark())
                .then(|| "A hint marks this run in the Hall of Fame as played with hints.".into()),
        }
    }

    fn hint(&mut self) -> Result<(), Failure> {
        self.sitting.allow_hints()?;
        let prepared =
            self.threads.with_bar("Solving", |options| self.session().prepare_hints(options));
        match prepared.and_then(|()| self.session().hint()) {
            Ok(hint) => say(format_args!("Hint: {}", hint.to_string().replace('\n', "\n  "))),
            Err(error) => say(format_args!("No hint: {error}.")),
        }
    }

    fn tell(&self, events: &[Event]) -> Result<(), Failure> {
        for event in events {
            match event.kind {
                EventKind::MatchBegan(run) => {
                    say(format_args!("\n{event}\n{} {}.", run.rival(), run.rival().describe()))?;
                }
                _ => say(event)?,
            }
        }
        Ok(())
    }

    /// Only a person is asked: a script's next line would be a move, not a name.
    fn ask_name(&mut self) -> Result<(), Failure> {
        while self.session().needs_name() && io::stdin().is_terminal() {
            say("Your name, for the Hall of Fame?")?;
            let Some(line) = read_line()?.filter(|line| !line.is_empty()) else { break };
            match line.parse() {
                Ok(name) => self.sitting.set_name(name)?,
                Err(error) => say(refusal(error))?,
            }
        }
        Ok(())
    }

    fn leave(mut self) -> Result<(), Failure> {
        if self.session().waiting() != Waiting::Over {
            return super::say_how_to_resume(self.sitting.saved());
        }
        let placing = self.sitting.finish()?;
        let session = self.session();
        say(format_args!("Final score: {}.", prompt::scores(session)))?;
        if let Some(run) = session.run() {
            say(format_args!("Run score: {}.", run.explain_score()))?;
            say(match placing {
                Some(placing) => {
                    let runs = count(placing.hall.entries().len(), "run", "runs");
                    format!("Hall of Fame: number {} of {runs}.", Grouped(placing.rank))
                }
                None if session.has_real_dice() => {
                    "A run with real dice enters no Hall of Fame.".into()
                }
                None => "It takes a win to enter the Hall of Fame.".into(),
            })?;
        }
        session.seed().map_or(Ok(()), |seed| say(format_args!("Seed: {seed}")))
    }
}

fn refusal(reason: impl std::fmt::Display) -> String {
    format!("Not done: {reason}.")
}
