//! Handing over to the full screen.

use std::path::PathBuf;

use store::{Sitting, Store};
use tui::Start;

use crate::failure::Failure;
use crate::progress::Threads;

pub(crate) fn menu() -> Result<(), Failure> {
    run(Store::locate()?, Start::Menu, Threads::default())
}

pub(crate) fn play(
    store: Store,
    sitting: Sitting,
    hints: bool,
    record: Option<PathBuf>,
    threads: Threads,
) -> Result<(), Failure> {
    run(store, Start::Game { sitting: Box::new(sitting), hints, record }, threads)
}

fn run(store: Store, start: Start, threads: Threads) -> Result<(), Failure> {
    match tui::run(store, start, threads.options()) {
        Ok(saved) => crate::play::say_how_to_resume(saved),
        Err(tui::Error::Store(error)) => Err(error.into()),
        Err(error) => Err(Failure::Other(error.to_string())),
    }
}
