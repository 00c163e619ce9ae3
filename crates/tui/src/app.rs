//! The stack of screens, and what holds for all of them: quitting, problems and a small window.

use std::time::Instant;

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use store::{Save, Store};
use strategy::Options;

use crate::forms::Forms;
use crate::game::GameScreen;
use crate::input::Input;
use crate::problem::Problem;
use crate::screen::{Context, Go, Route, Screen};
use crate::screens::{
    CoachPage, DrillScreen, Fame, GuideScreen, History, HouseRules, Menu, ReviewScreen, Saves,
    Setup, WinsScreen,
};
use crate::ui::{Canvas, Key, Targets};

pub(crate) struct App {
    context: Context,
    /// The menu first, and the screen in view last.
    screens: Vec<Box<dyn Screen>>,
    /// A title, and words that the player must dismiss.
    dialog: Option<(&'static str, String)>,
    /// What a click meant in the latest frame.
    targets: Targets,
    fits: bool,
    colour: bool,
    quit: bool,
}

impl App {
    pub(crate) fn new(
        store: Store,
        start: Option<Route>,
        options: Options,
        colour: bool,
        now: Instant,
    ) -> Self {
        let forms = Forms::new(&store);
        let context = Context { store, options, now, pace: Default::default(), forms };
        let (screens, targets) = (vec![Box::new(Menu::main()) as _], Targets::default());
        let mut app =
            Self { context, screens, dialog: None, targets, fits: true, colour, quit: false };
        let opened = app.go(start.map_or(Go::Stay, Go::Open));
        app.report(opened);
        app
    }

    pub(crate) fn draw(&mut self, frame: &mut Frame) {
        let mut canvas = Canvas::new(frame, self.colour);
        self.fits = canvas.fits();
        match self.screens.last_mut().filter(|_| self.fits) {
            Some(screen) => {
                screen.draw(&mut canvas, &self.context);
                if let Some((title, words)) = &self.dialog {
                    canvas.dialog(title, words, &[Key::new(KeyCode::Enter, "OK")]);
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
            self.dialog
                .take_if(|_| self.fits && matches!(input.code(), KeyCode::Enter | KeyCode::Esc));
        } else if let Some(screen) = self.screens.last_mut() {
            let go = screen.handle(&input, &mut self.context);
            let gone = go.and_then(|go| self.go(go));
            self.report(gone);
        }
    }

    pub(crate) fn tick(&mut self, now: Instant) {
        self.context.now = now;
        if self.is_paused() || self.quit {
            return;
        }
        if let Some(screen) = self.screens.last_mut() {
            let ticked = screen.tick(&self.context);
            self.report(ticked);
        }
    }

    pub(crate) fn wake_at(&self) -> Option<Instant> {
        self.screens.last().filter(|_| !self.is_paused())?.wake_at(self.context.now)
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.quit
    }

    /// Closes every screen. Returns the save, if one is left.
    pub(crate) fn close(&mut self) -> Result<Option<Save>, store::Error> {
        self.screens.drain(..).try_fold(None, |saved, mut screen| Ok(screen.close()?.or(saved)))
    }

    /// No move is made, by anyone, while the player cannot see the game.
    fn is_paused(&self) -> bool {
        !self.fits || self.dialog.is_some()
    }

    fn report(&mut self, result: Result<(), Problem>) {
        if let Err(Problem(words)) = result {
            self.dialog = Some(("That did not work", words));
        }
    }

    fn go(&mut self, go: Go) -> Result<(), Problem> {
        self.quit |= matches!(go, Go::Quit);
        let (leaves, next) = match go {
            Go::Stay | Go::Quit => (false, None),
            Go::Open(route) => (false, Some(self.screen_for(route)?)),
            Go::Swap(route) => (true, Some(self.screen_for(route)?)),
            Go::Back => (true, None),
        };
        let left = self.screens.pop_if(|_| leaves);
        self.screens.extend(next);
        left.map(|mut screen| screen.close()).transpose()?;
        Ok(())
    }

    fn screen_for(&mut self, route: Route) -> Result<Box<dyn Screen>, Problem> {
        let context = &self.context;
        Ok(match route {
            Route::Game(sitting, warnings) => {
                let words = warnings.into_iter().map(text::sentence).reduce(|a, b| a + " " + &b);
                self.dialog = words.map(|words| ("Before you play", words));
                Box::new(GameScreen::new(*sitting, context)?)
            }
            Route::Coach => Box::new(Menu::coach()),
            Route::Progress => Box::new(CoachPage::progress(context)),
            Route::Card(rules) => Box::new(CoachPage::card(rules, context)),
            Route::Drill(name, rules, seed) => {
                Box::new(DrillScreen::today(name, rules, seed, context))
            }
            Route::Retry(questions) => Box::new(DrillScreen::retry(questions)),
            Route::Setup(kind) => Box::new(Setup::new(kind)),
            Route::HouseRules => Box::new(HouseRules::new(context)?),
            Route::Saves => Box::new(Saves::new(&context.store)?),
            Route::History => Box::new(History::new(&context.store)?),
            Route::Fame(hall, mine) => Box::new(Fame::new(hall, mine)),
            Route::Wins(book) => Box::new(WinsScreen::new(&book)),
            Route::Guide(game) => Box::new(GuideScreen::new(*game, context)),
            Route::Review(record, tables) => Box::new(ReviewScreen::new(record, tables, context)),
        })
    }
}
