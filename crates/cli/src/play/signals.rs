//! Getting a record out to its stream when a signal ends line play.

use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::{iterator::Signals, low_level::emulate_default_handler};
use store::UnsentRecord;

use crate::output::warn;

/// A pipe that nobody reads would otherwise keep the program from ending.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// From now on, a signal that ends the program sends the record first.
pub(super) fn send_before_ending(record: UnsentRecord) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let watch = move || {
        let Some(signal) = signals.forever().next() else { return };
        let (done, sent) = mpsc::channel();
        let _ = thread::Builder::new().spawn(move || done.send(record.send().map_err(warn)));
        let _ = sent.recv_timeout(LONGEST_WAIT);
        let _ = emulate_default_handler(signal);
    };
    thread::Builder::new().spawn(watch).map(drop)
}
