//! The progress bar for long work, and a word of warning before very long work.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};
use strategy::{Cancel, Options, Size};

use crate::args::Threads;
use crate::output::note;

/// Work that ends sooner than this shows no bar at all.
const PATIENCE: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);
const TICKS: u64 = 1000;

/// A solve that should take this long is announced.
const SLOW: Duration = Duration::from_secs(3);
/// Other work runs for this long before its pace is believed.
const TRIAL: Duration = Duration::from_secs(2);

/// What the bar calls the work.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Doing {
    Solving,
    Exporting,
    Grading,
    Playing,
    Reviewing,
    Searching,
    Fitting,
}

impl Doing {
    fn quicker_way(self) -> &'static str {
        match self {
            Self::Solving | Self::Exporting => {
                "a lower --goal is quicker, and `advise --quick` estimates at once"
            }
            Self::Grading => "a lower --goal is quicker, and `simulate` estimates a match-up",
            Self::Playing => {
                "fewer --games or a lower --goal is quicker, and `expert` needs no solve"
            }
            Self::Fitting => "a lower --goal is quicker",
            Self::Reviewing => "--quick estimates at once",
            Self::Searching => "Ctrl-C shows the best sets so far",
        }
    }
}

/// One pass of the work, which runs from 0 to 1.
struct Pass {
    began: Instant,
    done: f64,
    next_draw: Instant,
    is_announced: bool,
}

/// Does `work` with a bar and the time left on standard error, if that is a terminal.
pub(crate) fn with_bar<T>(threads: Threads, doing: Doing, work: impl FnOnce(&Options) -> T) -> T {
    with_bar_and(threads.options(), doing, || {}, work)
}

/// As [`with_bar`], for work that has something to show if it is cancelled. So Ctrl-C cancels it,
/// and does not end the program.
pub(crate) fn until_interrupted<T>(
    threads: Threads,
    doing: Doing,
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
    doing: Doing,
    on_progress: impl Fn() + Send + Sync + 'static,
    work: impl FnOnce(&Options) -> T,
) -> T {
    let style = ProgressStyle::with_template("{prefix} {bar:24} {percent}%  {msg}  Ctrl-C cancels");
    let bar = ProgressBar::with_draw_target(Some(TICKS), ProgressDrawTarget::hidden())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_prefix(format!("{doing:?}"));
    bar.set_draw_target(ProgressDrawTarget::stderr());
    let (shown, began) = (bar.clone(), Instant::now());
    let pass = Arc::new(Mutex::new(Pass {
        began,
        done: 1.0,
        next_draw: began + PATIENCE,
        is_announced: false,
    }));
    let (announcing, under_note) = (Arc::clone(&pass), bar.clone());
    let options = options.on_solve(move |Size { time, .. }| {
        if let (Ok(mut pass), true) = (announcing.lock(), time >= SLOW) {
            let (time, quicker) = (text::about(time), doing.quicker_way());
            under_note
                .suspend(|| note(&format!("the exact solve takes {time} on one core; {quicker}")));
            (pass.done, pass.is_announced) = (1.0, true);
        }
    });
    let result = work(&options.on_progress(move |done| {
        on_progress();
        let (Ok(mut pass), now) = (pass.try_lock(), Instant::now()) else { return };
        // Threads report a little out of order, so only a large fall is a new pass.
        if done < pass.done / 2.0 - 0.01 {
            pass.began = now;
        }
        (pass.is_announced, pass.done) = (pass.is_announced && done < 1.0, done);
        if now >= pass.next_draw && done > 0.0 {
            pass.next_draw = now + REDRAW;
            let left = (now - pass.began).as_secs_f64() * (1.0 - done) / done;
            let left = Duration::try_from_secs_f64(left).unwrap_or_default();
            if left > Size::LONG && now - pass.began > TRIAL && !pass.is_announced {
                let (time, quicker) = (text::about(left), doing.quicker_way());
                shown.suspend(|| note(&format!("at this pace, the work takes {time}; {quicker}")));
                pass.is_announced = true;
            }
            shown.set_message(format!("{} left", HumanDuration(left)));
            shown.set_position((done * TICKS as f64) as u64);
        }
    }));
    bar.finish_and_clear();
    result
}
