//! The screen on which either game is played: its state, and what happens as time passes.

mod coach;
mod ending;
mod hand;
mod keys;
mod pace;
mod scene;
mod view;

use std::path::PathBuf;
use std::time::Instant;

use play::{Command, Event, EventKind, Seat, Session, Waiting};
use store::{GameKind, Sitting};

pub(crate) use pace::Pace;

use crate::input::Input;
use crate::job::{CHECK_EVERY, Job};
use crate::screen::{Context, Go, Problem, Screen};
use crate::ui::Canvas;
use coach::{Aid, Coach};
use ending::{Ending, Stage};
use hand::Hand;
use pace::Tumble;
use scene::Scene;

/// A skip plays this many steps between frames, so that even an endless one can be quit.
const STEPS_PER_SKIP: usize = 2000;

/// Something that the player must say yes or no to.
enum Question {
    /// An aid that would mark the run.
    Mark(Aid),
    /// A legal command, and why it is unwise.
    Unwise(Command, String),
    Resign,
}

/// When the computers play.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Computers {
    /// Once their tables are solved; and then with no pauses, if the player has asked to skip.
    Preparing {
        skip: bool,
    },
    Paced,
    Skipping,
    /// When the player says so, as their last try failed.
    Stalled,
}

pub(crate) struct GameScreen {
    sitting: Sitting,
    scene: Scene,
    tumble: Option<Tumble>,
    next_step: Instant,
    hand: Hand,
    coach: Coach,
    computers: Computers,
    /// The computers' tables while they are preparing, and after that the coach's.
    solving: Option<Job<()>>,
    question: Option<Question>,
    /// A word on the latest key, such as why it was refused.
    notice: Option<String>,
    ending: Ending,
}

/// The kind of game, for people.
pub(crate) fn title(session: &Session) -> &'static str {
    match session.table().as_pig() {
        Some(_) if session.run().is_some() => "Pig run",
        Some(_) => "Pig",
        None => "Hot Dice",
    }
}

impl GameScreen {
    pub(crate) fn new(sitting: Sitting, context: &Context) -> Self {
        let scene = Scene::of(sitting.session().game());
        Self {
            next_step: context.now + context.pace.pause(&scene),
            sitting,
            scene,
            tumble: None,
            hand: Hand::default(),
            coach: Coach::default(),
            computers: Computers::Preparing { skip: false },
            solving: None,
            question: None,
            notice: None,
            ending: Ending::default(),
        }
    }

    pub(crate) fn with_record(mut self, record: Option<PathBuf>) -> Self {
        self.ending.record = record;
        self
    }

    /// Gives a hint before each decision.
    pub(crate) fn with_hints(mut self) -> Result<Self, store::Error> {
        self.sitting.allow_hints()?;
        self.coach.always_hints = true;
        Ok(self)
    }

    fn session(&self) -> &Session {
        self.sitting.session()
    }

    /// Shows events that have been played and saved since the session stood as `before`.
    fn show(
        &mut self,
        before: Session,
        events: &[Event],
        context: &Context,
    ) -> Result<(), Problem> {
        let session = self.sitting.session();
        let animate = !session.has_real_dice() && self.computers != Computers::Skipping;
        let in_the_air = animate.then(|| self.scene.in_the_air(events)).flatten();
        self.tumble =
            in_the_air.map(|scene| Tumble::new(scene, before, self.coach.chance, context.now));
        if events.iter().any(|event| event.kind == EventKind::Undone) {
            self.scene = Scene::of(session.game());
            self.ending.stage = Stage::Open;
        }
        self.scene.show(events, session.table());
        self.next_step = context.now + context.pace.pause(&self.scene);
        self.hand = Hand::default();
        self.coach.move_on();
        Ok(self.coach.advise(session)?)
    }

    fn has_person(&self) -> bool {
        self.session().seats().iter().any(Seat::is_person)
    }

    fn is_computers_turn(&self) -> bool {
        matches!(self.session().waiting(), Waiting::Computer(_))
    }

    /// When the computer to move takes its next step, if nothing holds it back.
    fn step_due(&self, now: Instant) -> Option<Instant> {
        match self.computers {
            _ if !self.is_computers_turn() || self.question.is_some() => None,
            Computers::Paced => Some(self.next_step),
            Computers::Skipping => Some(now),
            Computers::Preparing { .. } | Computers::Stalled => None,
        }
    }

    fn step(&mut self, context: &Context) -> Result<(), Problem> {
        let steps = if self.computers == Computers::Skipping { STEPS_PER_SKIP } else { 1 };
        let before = self.session().clone();
        let played = self.sitting.update(|session| {
            let mut events = Vec::new();
            for _ in 0..steps {
                if !matches!(session.waiting(), Waiting::Computer(_)) {
                    break;
                }
                events.extend(session.advance()?);
            }
            Ok(events)
        });
        let events = played.inspect_err(|_| {
            self.computers = Computers::Stalled;
            // In a game with no save, the steps before the failure stand.
            self.scene = Scene::of(self.sitting.session().game());
        })?;
        let shown = self.show(before, &events, context);
        if !self.is_computers_turn() {
            self.computers = Computers::Paced;
        }
        shown
    }

    fn prepare_computers(&mut self) {
        (self.computers, self.solving) = (Computers::Preparing { skip: false }, None);
    }

    fn is_preparing(&self) -> bool {
        matches!(self.computers, Computers::Preparing { .. })
    }

    /// Whether a solve should be running. One begun for a hint goes on, to serve the next.
    fn needs_tables(&self) -> bool {
        self.is_preparing() || self.solving.is_some() || self.coach.is_waiting()
    }

    fn solve(&mut self, context: &Context) -> Result<(), Problem> {
        let for_computers = self.is_preparing();
        let Some(job) = &mut self.solving else {
            let session = self.session().clone();
            let prepare =
                if for_computers { Session::prepare_computers } else { Session::prepare_hints };
            self.solving =
                Some(Job::start(&context.options, move |options| prepare(&session, options)));
            return Ok(());
        };
        let Some(result) = job.take() else { return Ok(()) };
        self.solving = None;
        match (for_computers, &result) {
            (true, Ok(())) if self.computers == (Computers::Preparing { skip: true }) => {
                self.computers = Computers::Skipping;
            }
            (true, Ok(())) => self.computers = Computers::Paced,
            (true, Err(_)) => self.computers = Computers::Stalled,
            (false, Ok(())) => self.coach.ready = true,
            (false, Err(_)) => self.coach = Coach::default(),
        }
        Ok(result.and_then(|()| self.coach.advise(self.sitting.session()))?)
    }

    fn has_just_ended(&self) -> bool {
        self.session().waiting() == Waiting::Over && matches!(self.ending.stage, Stage::Open)
    }
}

impl Screen for GameScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        view::draw(self, canvas);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Result<Go, Problem> {
        (self.tumble, self.notice) = (None, None);
        self.respond(input, context)
    }

    fn tick(&mut self, context: &Context) -> Result<(), Problem> {
        self.tumble.take_if(|tumble| tumble.lands(context.now));
        if self.needs_tables() {
            self.solve(context)?;
        }
        if self.step_due(context.now).is_some_and(|due| due <= context.now) {
            self.step(context)?;
        }
        if self.has_just_ended() {
            self.ending.conclude(&mut self.sitting)?;
        }
        Ok(())
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        let check = if self.solving.is_some() { now + CHECK_EVERY } else { now };
        let times = [
            self.tumble.as_ref().map(|tumble| tumble.next_frame),
            self.needs_tables().then_some(check),
            self.step_due(now),
            self.has_just_ended().then_some(now),
        ];
        times.into_iter().flatten().min()
    }

    fn close(&mut self) -> Result<Option<GameKind>, store::Error> {
        self.ending.close(&mut self.sitting)?;
        Ok(self.sitting.saved())
    }
}
