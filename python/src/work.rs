//! Long work, which lets other Python threads run and stops on Ctrl-C.
//!
//! Python sees a signal only on its main thread, and only when asked to look.

use std::fmt::Display;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use pyo3::prelude::*;
use strategy::{Cancel, Options, Size};

use crate::errors::{narrowed, refused};

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// Work that ends sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_secs(1);

/// Works on other threads, while this one watches for signals.
pub(crate) fn watched<T: Send, E: Display + Send>(
    py: Python,
    threads: i128,
    work: impl FnOnce(&Options) -> Result<T, E> + Send,
) -> PyResult<T> {
    let stop = Stop::default();
    let options = stop.options(|| {}).threads(thread_count(threads)?);
    let outcome = py.detach(|| {
        let (working, ended) = channel::<()>();
        std::thread::scope(|scope| {
            let worker = std::thread::Builder::new().spawn_scoped(scope, move || {
                let _until_the_end = working;
                work(&options)
            })?;
            while ended.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
                stop.look_for_signals();
            }
            PyResult::Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })?;
    stop.raise().and_then(|()| outcome.map_err(refused))
}

/// Works on this thread, as work that calls Python's functions must: only here can Ctrl-C end one
/// that hangs, or a debugger and a `with` block reach it.
pub(crate) fn inline<T: Send, E: Display + Send>(
    py: Python,
    stop: &Stop,
    work: impl FnOnce(&Options) -> Result<T, E> + Send,
) -> PyResult<T> {
    let (watcher, last_look) = (stop.clone(), Mutex::new(Instant::now()));
    let options = stop.options(move || {
        let mut last_look = last_look.lock().unwrap_or_else(PoisonError::into_inner);
        if last_look.elapsed() > BETWEEN_LOOKS {
            *last_look = Instant::now();
            watcher.look_for_signals();
        }
    });
    let outcome = py.detach(|| work(&options));
    stop.raise().and_then(|()| outcome.map_err(refused))
}

pub(crate) fn thread_count(threads: i128) -> PyResult<usize> {
    match narrowed("threads", threads)? {
        count @ 1..=Options::MAX_THREADS => Ok(count),
        count => {
            Err(refused(format!("threads must be 1 to {}, not {count}", Options::MAX_THREADS)))
        }
    }
}

/// Cancels some work, and holds the exception to raise for that. Clones share both.
#[derive(Clone, Default)]
pub(crate) struct Stop {
    cancel: Cancel,
    cause: Arc<Mutex<Option<PyErr>>>,
}

impl Stop {
    /// Options that this cancels, with the cache of tables, a warning before a long solve, and a
    /// progress bar if standard error is a terminal.
    fn options(&self, on_progress: impl Fn() + Send + Sync + 'static) -> Options {
        let stop = self.clone();
        let warn = move |Size { time, .. }| {
            let words = || {
                let quicker = "a lower goal is quicker, and advise(quick=True) estimates at once";
                format!("the exact solve takes {} on one core; {quicker}", text::about(time))
            };
            let warn =
                |py: Python| py.import("warnings")?.call_method1("warn", (words(),)).map(drop);
            // A program may have turned warnings into exceptions.
            if let Some(Err(error)) =
                (time > Size::LONG).then(|| Python::try_attach(warn)).flatten()
            {
                stop.with(error);
            }
        };
        let (bar, began) = (OnceLock::new(), Instant::now());
        let show = move |done: f64| {
            on_progress();
            if began.elapsed() > PATIENCE {
                bar.get_or_init(|| ProgressBar::new(100)).set_position((100.0 * done) as u64);
            }
        };
        let options = Options::new().cancel_with(&self.cancel).cache(store::TableFolder::find());
        options.on_solve(warn).on_progress(show)
    }

    /// Only the first cause is kept.
    pub(crate) fn with(&self, cause: PyErr) {
        self.cause.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(cause);
        self.cancel.cancel();
    }

    pub(crate) fn is_set(&self) -> bool {
        self.cancel.is_cancelled()
    }

    fn look_for_signals(&self) {
        if let Some(Err(signal)) = Python::try_attach(|py| py.check_signals()) {
            self.with(signal);
        }
    }

    fn raise(&self) -> PyResult<()> {
        self.cause.lock().unwrap_or_else(PoisonError::into_inner).take().map_or(Ok(()), Err)
    }
}
