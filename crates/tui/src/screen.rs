//! What every screen is to the app.

use std::time::Instant;

use coach::Question;
use hall_of_fame::{HallOfFame, Name, WinBook};
use play::{Game, Pace, Record, Rules, Tables};
use store::{Save, Sitting, Store};
use strategy::Options;

use crate::forms::{FormKind, Forms};
use crate::input::Input;
use crate::problem::Problem;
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
    Open(Route),
    /// To a screen in place of this one.
    Swap(Route),
    Back,
    Quit,
}

/// A screen to open. The app makes it, so that no screen needs to know another.
pub(crate) enum Route {
    /// A game, and any warnings to read before it.
    Game(Box<Sitting>, Vec<String>),
    Setup(FormKind),
    HouseRules,
    Saves,
    History,
    /// The Hall of Fame, and the rank of the run just played.
    Fame(HallOfFame, Option<usize>),
    Wins(WinBook),
    Guide(Box<Game>),
    Review(Record, Tables),
    Coach,
    Progress,
    Card(Rules),
    /// Today's drill for a name, with any seed.
    Drill(Option<Name>, Rules, Option<u64>),
    /// These questions, from a review.
    Retry(Vec<Question>),
}

impl Route {
    pub(crate) fn game(sitting: Sitting) -> Self {
        Self::Game(Box::new(sitting), Vec::new())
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

    /// Writes what must outlast the screen. Returns the save, if it leaves one.
    fn close(&mut self) -> Result<Option<Save>, store::Error> {
        Ok(None)
    }
}
