//! Handing over to the full screen.

use std::path::PathBuf;

use store::{GameKind, Sitting, Store};
use tui::Start;

use crate::failure::Failure;
use crate::output::say;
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
    let game = match tui::run(store, start, threads.options()) {
        Ok(None) => return Ok(()),
        Ok(Some(GameKind::Pig)) => "pig",
        Ok(Some(GameKind::HotDice)) => "hotdice",
        Err(tui::Error::Store(error)) => return Err(error.into()),
        Err(error) => return Err(Failure::Other(error.to_string())),
    };
    say(format_args!("Saved. Go on with `pushluck {game} play --resume`."))
}
