//! Line play: one request a line in, and lines out.

use std::io::{self, IsTerminal};

use ::play::{Action, Ask, Event, EventKind, Mode, Request, Step, View};
use store::{Save, Sitting};
use text::excerpt;
use tui::Job;

use super::prompt;
use crate::args::Threads;
use crate::failure::Failure;
use crate::input::Lines;
use crate::output::{Voice, note};
use crate::progress::{Doing, with_bar};

pub(crate) const QUIT: [&str; 3] = ["q", "quit", "exit"];

struct LinePlay {
    sitting: Sitting,
    threads: Threads,
    input: Lines,
    voice: Voice,
    /// A long solve, which play does not wait for.
    solving: Option<Job<()>>,
}

/// Plays until the end, or until the person leaves. Returns the save, if one is left.
pub(super) fn play(
    sitting: Sitting,
    threads: Threads,
    voice: Voice,
) -> Result<Option<Save>, Failure> {
    let mut game = LinePlay { sitting, threads, input: Lines::default(), voice, solving: None };
    let played = game.run();
    game.sitting.close()?;
    played.map(|()| game.sitting.saved().cloned())
}

impl LinePlay {
    fn view(&self) -> View {
        self.sitting.host().view()
    }

    fn run(&mut self) -> Result<(), Failure> {
        self.voice.say_all(prompt::welcome(&self.view()))?;
        if self.sitting.session().is_over() && self.view().mode == Mode::ScorePad {
            self.voice.say_all(report::hotdice::sheet(&self.view()))?;
        }
        if self.sitting.session().is_attended() && !self.sitting.session().is_over() {
            self.voice.say(prompt::help(self.sitting.host()))?;
        }
        let mut told = None;
        loop {
            self.solve()?;
            let view = self.view();
            match view.question.is_none().then_some(view.ask) {
                Some(Ask::Computer | Ask::Work | Ask::NextMatch) => {
                    self.let_computers_play(&view)?
                }
                Some(Ask::Name | Ask::Nothing) if !self.takes_back_the_end()? => {
                    return self.finish();
                }
                Some(Ask::Name | Ask::Nothing) => {}
                _ => {
                    self.voice.say_all(prompt::question(&view, told.as_ref()))?;
                    told = view.alert;
                    if !self.take_request()? {
                        return Ok(());
                    }
                }
            }
        }
    }

    /// Solves what is waited for with a bar, and anything else in the background.
    fn solve(&mut self) -> Result<(), Failure> {
        Job::take(&mut self.solving).transpose()?;
        while let Some(work) = self.sitting.host().work() {
            let is_awaited = work.is_brief() || self.view().ask == Ask::Work;
            if !work.is_brief() && self.solving.is_none() {
                self.view().long_wait.iter().for_each(|warning| note(warning));
            }
            let start = || Job::start(&self.threads.options(), move |options| work.run(options));
            let job = self.solving.take().unwrap_or_else(start);
            if !is_awaited {
                self.solving = Some(job);
                break;
            }
            with_bar(self.threads, Doing::Solving, |options| job.wait(options))?;
        }
        Ok(())
    }

    /// Plays the computers' turns. Their moves are printed only afterwards, so that the record is
    /// whole even if the output is cut off.
    fn let_computers_play(&mut self, view: &View) -> Result<(), Failure> {
        if view.has_stand_in {
            self.voice.say(&view.prompt.text)?;
        }
        self.sitting.send(Request::Skip)?;
        let mut events = self.sitting.send(Request::Advance)?.events;
        while self.view().ask == Ask::Computer {
            events.extend(self.sitting.send(Request::Advance)?.events);
        }
        self.tell(&events)
    }

    /// Reads lines until one is carried out or asked about. It is false if the person leaves.
    fn take_request(&mut self) -> Result<bool, Failure> {
        let before = self.view();
        while let Some(line) = self.input.read()? {
            let request = match line.as_deref().map(str::to_lowercase).as_deref() {
                Ok(word) if QUIT.contains(&word) => break,
                Ok("") => continue,
                Ok("sheet") if before.mode == Mode::ScorePad => {
                    self.voice.say_all(report::hotdice::sheet(&before))?;
                    continue;
                }
                Ok("help") => {
                    self.voice.say(prompt::help(self.sitting.host()))?;
                    continue;
                }
                _ => {
                    line.and_then(|line| self.sitting.host().read(&line).map_err(|e| e.to_string()))
                }
            };
            match request {
                Ok(request) => {
                    if self.carry_out(request)? {
                        return Ok(true);
                    }
                }
                Err(reason) => self.refuse(reason)?,
            }
        }
        Ok(false)
    }

    /// Sends a request and tells what came of it. It is false if the request is refused.
    fn carry_out(&mut self, request: Request) -> Result<bool, Failure> {
        let before = self.view();
        let step = match self.send(request) {
            Err(store::Error::Play(refusal)) => return self.refuse(refusal).map(|()| false),
            step => step?,
        };
        self.tell(&step.events)?;
        self.solve()?;
        let after = self.view();
        self.voice.say_all(prompt::switched_aids(&before, &after))?;
        let critique = after.critique.filter(|_| before.ask == Ask::Choice && step.changed);
        self.voice.say_all(critique.map(|it| format!("Tutor: {it}"))).map(|()| true)
    }

    fn send(&mut self, request: Request) -> Result<Step, store::Error> {
        // A printed hint cannot be hidden, so asking again only repeats it.
        if request == Request::Hint && self.view().hint.is_some() {
            return Ok(Step::default());
        }
        // A script cannot answer "Resign?", so it is not asked.
        let leaves = matches!(request, Request::Play(Action::Resign(_)));
        let step = self.sitting.send(request)?;
        if leaves && !io::stdin().is_terminal() {
            self.sitting.send(Request::Yes)
        } else {
            Ok(step)
        }
    }

    fn tell(&self, events: &[Event]) -> Result<(), Failure> {
        for event in events {
            if let EventKind::MatchBegan(_) = event.kind {
                self.voice.say(format_args!("\n{event}"))?;
                self.voice.say_all(prompt::introductions(&self.view()))?;
            } else {
                self.voice.say(event)?;
            }
        }
        Ok(())
    }

    /// With real dice or a score pad, the entry that ended the game may have been mistyped. This
    /// offers to undo or correct it, and says whether that was done.
    fn takes_back_the_end(&mut self) -> Result<bool, Failure> {
        let (undo, view) = (Request::Undo, self.view());
        if view.offer(&undo).is_none_or(|offer| offer.refusal.is_some()) {
            return Ok(false);
        }
        let or_fix = if view.mode == Mode::ScorePad { ", or fix to correct one" } else { "" };
        loop {
            self.voice.say(format_args!(
                "Press Enter or type q to finish, or type undo to take the last entry back{or_fix}."
            ))?;
            let line = match self
                .input
                .read()?
                .unwrap_or(Ok(String::new()))
                .map(|line| line.to_lowercase())
            {
                Ok(line) if line.is_empty() || QUIT.contains(&line.as_str()) => return Ok(false),
                Ok(line) => line,
                Err(reason) => {
                    self.refuse(reason)?;
                    continue;
                }
            };
            match self.sitting.host().read(&line) {
                Ok(
                    request @ (Request::Undo
                    | Request::Correct { .. }
                    | Request::Play(Action::Winner(_))),
                ) => {
                    if self.carry_out(request)? {
                        return Ok(true);
                    }
                }
                Err(error)
                    if view.mode == Mode::ScorePad
                        && ["fix", "winner"].iter().any(|it| line.starts_with(it)) =>
                {
                    self.refuse(error)?
                }
                _ if view.mode == Mode::ScorePad && line == "sheet" => {
                    self.voice.say_all(report::hotdice::sheet(&view))?
                }
                _ if line == "help" => {}
                _ => self.refuse(format_args!(
                    "the game is over, so `{}` cannot be played; undo takes the end back",
                    excerpt(&line)
                ))?,
            }
        }
    }

    fn finish(&mut self) -> Result<(), Failure> {
        // Only a person is asked: a script's next line would be a move, not a name.
        while self.view().ask == Ask::Name && io::stdin().is_terminal() {
            self.voice.say("Your name, for the Hall of Fame?")?;
            let Some(Ok(line)) = self.input.read()?.filter(|line| line.as_deref() != Ok("")) else {
                break;
            };
            match line.parse() {
                Ok(name) => drop(self.sitting.send(Request::Name(name))?),
                Err(error) => self.refuse(error)?,
            }
        }
        let (placing, wins, view) = (self.sitting.finish()?, self.sitting.wins(), self.view());
        self.voice.say(format_args!("Final score: {}.", prompt::scores(&view)))?;
        self.voice.say_all(view.standing.iter().chain(&wins))?;
        placing.map_or(Ok(()), |placing| self.voice.say(format_args!("{placing}.")))?;
        self.sitting
            .session()
            .seed()
            .map_or(Ok(()), |seed| self.voice.say(format_args!("Seed: {seed}")))
    }

    fn refuse(&self, reason: impl std::fmt::Display) -> Result<(), Failure> {
        self.voice.say(format_args!("Not done: {reason}."))
    }
}
