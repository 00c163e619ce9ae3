//! Threads for long work, and its progress bar.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use strategy::Options;

use crate::args::number_in;

/// Work that ends sooner than this shows no bar at all.
const PATIENCE: Duration = Duration::from_millis(400);
const TICKS: u64 = 1000;

#[derive(Clone, Copy, Default, clap::Args)]
pub(crate) struct Threads {
    /// Threads to solve or simulate on [default: one for each core]
    #[arg(long, value_name = "N", display_order = 90,
          value_parser = number_in::<usize>(1, Options::MAX_THREADS as i128))]
    threads: Option<usize>,
}

impl Threads {
    pub(crate) fn options(self) -> Options {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        Options::new().threads(self.threads.unwrap_or_else(|| cores().min(Options::MAX_THREADS)))
    }

    /// Does `work` with a bar on standard error, if that is a terminal.
    pub(crate) fn with_bar<T>(self, doing: &'static str, work: impl FnOnce(&Options) -> T) -> T {
        let style = ProgressStyle::with_template("{msg} {bar:30} {percent}%  Ctrl-C cancels");
        let bar = ProgressBar::with_draw_target(Some(TICKS), ProgressDrawTarget::stderr())
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_message(doing);
        let shown = bar.clone();
        let result = work(&self.options().on_progress(move |done| {
            if shown.elapsed() > PATIENCE {
                shown.set_position((done * TICKS as f64) as u64);
            }
        }));
        bar.finish_and_clear();
        result
    }
}
