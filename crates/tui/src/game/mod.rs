//! The screen on which either game is played: its state, and what happens as time passes.

mod keys;
mod pad;
mod tumble;
mod view;

use std::time::{Duration, Instant};

use formats::Placing;
use play::{Ask, Request, View};
use store::{Save, Sitting};

use crate::input::Input;
use crate::job::{CHECK_EVERY, Job};
use crate::problem::Problem;
use crate::screen::{Context, Go, Screen};
use crate::ui::{Canvas, Field, short_name};
use tumble::Tumble;

/// What has become of a game that is over.
enum Ending {
    /// Nothing yet, or play goes on.
    Open,
    /// Something could not be written. The save is still there, to try again from.
    Unwritten,
    Done(Option<Placing>),
}

pub(crate) struct GameScreen {
    sitting: Sitting,
    view: View,
    /// When the latest move was shown.
    moved_at: Instant,
    tumble: Option<Tumble>,
    /// With real dice, the digits typed so far.
    typed: String,
    pad: pad::Pad,
    /// Once a game of Hot Dice is over, how many its players have won.
    wins: Option<String>,
    /// A run's player's name, as far as it is typed.
    name: Field,
    solving: Option<Job<()>>,
    /// Whether a solve or a computer's step has failed. The next key tries again.
    stalled: bool,
    /// A word on the latest key, such as why it was refused.
    notice: Option<String>,
    ending: Ending,
}

impl GameScreen {
    pub(crate) fn new(mut sitting: Sitting, context: &Context) -> Result<Self, Problem> {
        sitting.shorten_names(short_name);
        sitting.send(Request::Pace(context.pace))?;
        Ok(Self {
            view: sitting.host().view(),
            sitting,
            moved_at: context.now,
            tumble: None,
            typed: String::new(),
            pad: Default::default(),
            wins: None,
            name: Field::default(),
            solving: None,
            stalled: false,
            notice: None,
            ending: Ending::Open,
        })
    }

    /// What is on the screen, which is behind the game while dice are in the air.
    fn shown(&self) -> &View {
        self.tumble.as_ref().map_or(&self.view, |tumble| &tumble.view)
    }

    fn send(&mut self, request: Request, now: Instant) -> Result<(), store::Error> {
        let step = self.sitting.send(request)?;
        self.view = self.sitting.host().view();
        if !step.events.is_empty() {
            (self.moved_at, self.ending, self.wins) = (now, Ending::Open, None);
            self.tumble = step.in_the_air.map(|view| Tumble::new(view, now));
            self.typed.clear();
        }
        Ok(())
    }

    /// When the computer to move takes its next step, if nothing holds it back.
    fn step_due(&self) -> Option<Instant> {
        let is_free = self.view.ask == Ask::Computer && self.view.question.is_none();
        let pause = Duration::from_millis(self.view.pause_ms.into());
        (is_free && !self.stalled).then(|| self.moved_at + pause)
    }

    fn work_due(&self) -> Option<play::Work> {
        self.sitting.host().work().filter(|_| self.solving.is_none() && !self.stalled)
    }

    /// Whether the view waits for a table that another holder has solved since.
    fn is_behind(&self) -> bool {
        self.view.ask == Ask::Work && self.sitting.host().work().is_none()
    }

    fn has_just_ended(&self) -> bool {
        self.view.ask == Ask::Nothing && matches!(self.ending, Ending::Open)
    }

    fn conclude(&mut self) -> Result<(), store::Error> {
        self.ending = Ending::Unwritten;
        (self.ending, self.wins) = (Ending::Done(self.sitting.finish()?), self.sitting.wins());
        Ok(())
    }

    fn do_what_is_due(&mut self, context: &Context) -> Result<(), Problem> {
        let solved = Job::take(&mut self.solving);
        if solved.is_some() || self.is_behind() {
            self.view = self.sitting.host().view();
        }
        solved.transpose()?;
        if let Some(work) = self.work_due() {
            self.solving = Some(Job::start(&context.options, move |options| work.run(options)));
        }
        if self.step_due().is_some_and(|due| due <= context.now) {
            self.send(Request::Advance, context.now)?;
        }
        Ok(if self.has_just_ended() { self.conclude() } else { Ok(()) }?)
    }
}

impl Screen for GameScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        view::draw(self, canvas);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Result<Go, Problem> {
        (self.tumble, self.notice, self.stalled) = (None, None, false);
        self.respond(input, context)
    }

    fn tick(&mut self, context: &Context) -> Result<(), Problem> {
        self.tumble.take_if(|tumble| tumble.lands(context.now));
        self.do_what_is_due(context).inspect_err(|_| self.stalled = true)
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        let times = [
            self.tumble.as_ref().map(|tumble| tumble.next_frame),
            self.solving.as_ref().map(|_| now + CHECK_EVERY),
            self.step_due(),
            (self.work_due().is_some() || self.is_behind() || self.has_just_ended()).then_some(now),
        ];
        times.into_iter().flatten().min()
    }

    fn close(&mut self) -> Result<Option<Save>, store::Error> {
        self.sitting.close()?;
        self.sitting.finish()?;
        Ok(self.sitting.saved().cloned())
    }
}
