//! What every screen is to the app.

use std::fmt::Display;
use std::time::Instant;

use store::{GameKind, Store};
use strategy::Options;

use crate::game::Pace;
use crate::input::Input;
use crate::screens::Forms;
use crate::ui::Canvas;

/// What the screens share.
pub(crate) struct Context {
    pub(crate) store: Store,
    pub(crate) options: Options,
    /// The time of the input or tick in hand. No screen reads the clock, so tests can set it.
    pub(crate) now: Instant,
    pub(crate) pace: Pace,
    pub(crate) forms: Forms,
}

/// Where the app goes next.
pub(crate) enum Go {
    Stay,
    /// To a screen on top of this one.
    Open(Box<dyn Screen>),
    /// To a screen in place of this one.
    Swap(Box<dyn Screen>),
    Back,
    Quit,
}

impl Go {
    pub(crate) fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

/// A failure in words. The app shows it over the screen, which stays as it was.
#[derive(Debug)]
pub(crate) struct Problem(pub(crate) String);

impl<E: Display> From<E> for Problem {
    fn from(error: E) -> Self {
        Self(crate::ui::sentence(error))
    }
}

pub(crate) trait Screen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context);

    fn handle(&mut self, input: &Input, context: &mut Context) -> Result<Go, Problem>;

    /// Does whatever is due by now.
    fn tick(&mut self, _context: &Context) -> Result<(), Problem> {
        Ok(())
    }

    /// When something is next due; `None` if only the player can change anything.
    fn wake_at(&self, _now: Instant) -> Option<Instant> {
        None
    }

    /// Writes what must outlast the screen. Returns the kind of game, if it leaves one saved.
    fn close(&mut self) -> Result<Option<GameKind>, store::Error> {
        Ok(None)
    }
}
