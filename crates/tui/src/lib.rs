//! The full-screen front end: a menu, both games, the Hall of Fame and the review of a game.
//!
//! It draws a [`play::View`], and computes no rule, score or advice of its own. This crate serves
//! the `pushluck` binary, and the facade does not export it.

mod app;
mod forms;
mod game;
mod inbox;
mod input;
mod job;
mod keyboard;
mod problem;
mod screen;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod ui;

use std::io;
use std::time::Instant;

use app::App;
use inbox::{Inbox, Message};
pub use job::Job;
use screen::Route;
use store::{Save, Sitting, Store};
use terminal::FullScreen;

/// Why the screen closed with a failure. Every move made is saved.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The terminal could not be set up, read or written.
    #[error("cannot use the terminal: {0}")]
    Terminal(#[from] io::Error),
    /// A file could not be written on the way in or out.
    #[error(transparent)]
    Store(#[from] store::Error),
}

/// The first screen.
#[derive(Debug)]
pub enum Start {
    /// The menu.
    Menu,
    /// A game, with any warnings about it.
    Game(Box<Sitting>, Vec<String>),
    /// A drill for this name or whoever played last, with any seed for its fresh positions.
    Drill(Option<hall_of_fame::Name>, play::Rules, Option<u64>),
}

/// Takes over the terminal until the player quits, and then restores it. Returns the save of the game that was on the screen, if that
/// can be resumed.
///
/// Call this once, as the program's last work: it keeps the keyboard and the signals that end a
/// program. On such a signal it restores the terminal, and then lets the signal take its course.
pub fn run(store: Store, start: Start, options: strategy::Options) -> Result<Option<Save>, Error> {
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let start = match start {
        Start::Menu => None,
        Start::Game(sitting, warnings) => Some(Route::Game(sitting, warnings)),
        Start::Drill(name, rules, seed) => Some(Route::Drill(name, rules, seed)),
    };
    let mut app = App::new(store, start, options, colour, Instant::now());
    let inbox = Inbox::with_signals()?;
    let stopped = FullScreen::enter().and_then(|mut screen| {
        inbox.listen_to_terminal()?;
        show(&mut app, &mut screen, &inbox)
    });
    let saved = app.close();
    if let Some(signal) = stopped? {
        inbox::obey(signal);
    }
    Ok(saved?)
}

/// Draws and waits, in turn. Returns the signal that stopped it, if one did.
fn show(app: &mut App, screen: &mut FullScreen, inbox: &Inbox) -> io::Result<Option<i32>> {
    while !app.has_quit() {
        screen.draw(|frame| app.draw(frame))?;
        match inbox.wait(app.wake_at()) {
            Some(Message::Input(input)) => app.handle(input, Instant::now()),
            Some(Message::Signal(signal)) => return Ok(Some(signal)),
            Some(Message::Failed(error)) => return Err(error),
            Some(Message::Resized) | None => {}
        }
        app.tick(Instant::now());
    }
    Ok(None)
}
