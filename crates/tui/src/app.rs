//! The stack of screens, and what holds for all of them: quitting, problems and a small window.

use std::time::Instant;

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use store::{GameKind, Store};
use strategy::Options;

use crate::Start;
use crate::game::{GameScreen, Pace};
use crate::input::Input;
use crate::screen::{Context, Go, Problem, Screen};
use crate::screens::{Forms, Menu};
use crate::ui::{Canvas, Key, Targets};

pub(crate) struct App {
    context: Context,
    /// The menu first, and the screen in view last.
    screens: Vec<Box<dyn Screen>>,
    problem: Option<Problem>,
    /// What a click meant in the latest frame.
    targets: Targets,
    fits: bool,
    colour: bool,
    quit: bool,
}

impl App {
    pub(crate) fn new(
        store: Store,
        start: Start,
        options: Options,
        colour: bool,
        now: Instant,
    ) -> Result<Self, store::Error> {
        let context = Context { store, options, now, pace: Pace::Normal, forms: Forms::new() };
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Menu::default())];
        if let Start::Game { sitting, hints, record } = start {
            let game = GameScreen::new(*sitting, &context).with_record(record);
            screens.push(Box::new(if hints { game.with_hints()? } else { game }));
        }
        let targets = Targets::default();
        Ok(Self { context, screens, problem: None, targets, fits: true, colour, quit: false })
    }

    pub(crate) fn draw(&mut self, frame: &mut Frame) {
        let mut canvas = Canvas::new(frame, self.colour);
        self.fits = canvas.fits();
        match self.screens.last_mut().filter(|_| self.fits) {
            Some(screen) => {
                screen.draw(&mut canvas, &self.context);
                if let Some(Problem(words)) = &self.problem {
                    canvas.dialog("That did not work", words, &[Key::new(KeyCode::Enter, "OK")]);
                }
            }
            None => canvas.too_small(),
        }
        self.targets = canvas.finish();
    }

    pub(crate) fn handle(&mut self, input: Input, now: Instant) {
        self.context.now = now;
        let input = match input {
            Input::Click(position) => self.targets.at(position),
            input => Some(input),
        };
        let Some(input) = input else { return };
        if input.is_interrupt() || self.is_paused() && input.code() == KeyCode::Char('q') {
            self.quit = true;
        } else if self.is_paused() {
            self.problem
                .take_if(|_| self.fits && matches!(input.code(), KeyCode::Enter | KeyCode::Esc));
        } else if let Some(screen) = self.screens.last_mut() {
            let go = screen.handle(&input, &mut self.context);
            self.problem = go.and_then(|go| self.go(go)).err();
        }
    }

    pub(crate) fn tick(&mut self, now: Instant) {
        self.context.now = now;
        if self.is_paused() || self.quit {
            return;
        }
        if let Some(screen) = self.screens.last_mut() {
            self.problem = screen.tick(&self.context).err();
        }
    }

    pub(crate) fn wake_at(&self) -> Option<Instant> {
        self.screens.last().filter(|_| !self.is_paused())?.wake_at(self.context.now)
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.quit
    }

    /// Closes every screen. Returns the kind of game, if one is left saved.
    pub(crate) fn close(&mut self) -> Result<Option<GameKind>, store::Error> {
        self.screens.drain(..).try_fold(None, |saved, mut screen| Ok(screen.close()?.or(saved)))
    }

    /// No move is made, by anyone, while the player cannot see the game.
    fn is_paused(&self) -> bool {
        !self.fits || self.problem.is_some()
    }

    fn go(&mut self, go: Go) -> Result<(), Problem> {
        let (left, next) = match go {
            Go::Stay => (None, None),
            Go::Open(screen) => (None, Some(screen)),
            Go::Swap(screen) => (self.screens.pop(), Some(screen)),
            Go::Back => (self.screens.pop(), None),
            Go::Quit => {
                self.quit = true;
                (None, None)
            }
        };
        self.screens.extend(next);
        left.map(|mut screen| screen.close()).transpose()?;
        Ok(())
    }
}
