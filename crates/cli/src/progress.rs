//! The progress bar for long work.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};
use strategy::{Cancel, Options};

use crate::args::Threads;

/// Work that ends sooner than this shows no bar at all.
const PATIENCE: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);
const TICKS: u64 = 1000;

/// One pass of the work, which runs from 0 to 1.
struct Pass {
    began: Instant,
    done: f64,
    next_draw: Instant,
}

/// Does `work` with a bar and the time left on standard error, if that is a terminal.
pub(crate) fn with_bar<T>(
    threads: Threads,
    doing: &'static str,
    work: impl FnOnce(&Options) -> T,
) -> T {
    with_bar_and(threads.options(), doing, || {}, work)
}

/// As [`with_bar`], for work that has something to show if it is cancelled. So Ctrl-C cancels it,
/// and does not end the program.
pub(crate) fn until_interrupted<T>(
    threads: Threads,
    doing: &'static str,
    work: impl FnOnce(&Options) -> T,
) -> T {
    let (interrupted, cancel) = (Arc::new(AtomicBool::new(false)), Cancel::new());
    for signal in [SIGINT, SIGTERM] {
        // Without a handler, the signal ends the program as it does for any other work.
        let _ = signal_hook::flag::register(signal, interrupted.clone());
    }
    let options = threads.options().cancel_with(&cancel);
    let pass_on = move || {
        if interrupted.load(Ordering::Relaxed) {
            cancel.cancel();
        }
    };
    with_bar_and(options, doing, pass_on, work)
}

fn with_bar_and<T>(
    options: Options,
    doing: &'static str,
    on_progress: impl Fn() + Send + Sync + 'static,
    work: impl FnOnce(&Options) -> T,
) -> T {
    let style = ProgressStyle::with_template("{prefix} {bar:24} {percent}%  {msg}  Ctrl-C cancels");
    let bar = ProgressBar::with_draw_target(Some(TICKS), ProgressDrawTarget::hidden())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_prefix(doing);
    bar.set_draw_target(ProgressDrawTarget::stderr());
    let (shown, began) = (bar.clone(), Instant::now());
    let pass = Mutex::new(Pass { began, done: 0.0, next_draw: began + PATIENCE });
    let result = work(&options.on_progress(move |done| {
        on_progress();
        let (Ok(mut pass), now) = (pass.try_lock(), Instant::now()) else { return };
        // Threads report a little out of order, so only a large fall is a new pass.
        if done < pass.done / 2.0 - 0.01 {
            pass.began = now;
        }
        pass.done = done;
        if now >= pass.next_draw && done > 0.0 {
            pass.next_draw = now + REDRAW;
            let left = (now - pass.began).as_secs_f64() * (1.0 - done) / done;
            let left = HumanDuration(Duration::try_from_secs_f64(left).unwrap_or_default());
            shown.set_message(format!("{left} left"));
            shown.set_position((done * TICKS as f64) as u64);
        }
    }));
    bar.finish_and_clear();
    result
}
