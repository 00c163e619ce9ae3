//! Handing over to the full screen.

use std::path::PathBuf;

use store::{Sitting, Store};

use crate::failure::Failure;

pub(crate) fn menu() -> Result<(), Failure> {
    crate::manual::help()
}

pub(crate) fn play(
    _store: Store,
    sitting: Sitting,
    hints: bool,
    record: Option<PathBuf>,
    threads: crate::progress::Threads,
) -> Result<(), Failure> {
    crate::play::lines::play(sitting, hints, record, threads)
}
