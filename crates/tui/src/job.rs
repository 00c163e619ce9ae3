//! A solver's work on a thread of its own, so that the screen never waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use strategy::{Cancel, Options};

/// How often a screen looks at a job that it waits for.
pub(crate) const CHECK_EVERY: Duration = Duration::from_millis(40);

/// Work in progress. Dropping it cancels the work.
pub(crate) struct Job<T> {
    thread: Option<std::io::Result<JoinHandle<Result<T, play::Error>>>>,
    percent: Arc<AtomicU8>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(
        options: &Options,
        work: impl FnOnce(&Options) -> Result<T, play::Error> + Send + 'static,
    ) -> Self {
        let (cancel, percent) = (Cancel::new(), Arc::new(AtomicU8::new(0)));
        let shared = Arc::clone(&percent);
        let report = move |done: f64| shared.store((done * 100.0) as u8, Ordering::Relaxed);
        let options = options.clone().cancel_with(&cancel).on_progress(report);
        Self { thread: Some(thread::Builder::new().spawn(move || work(&options))), percent, cancel }
    }

    pub(crate) fn percent(&self) -> u8 {
        self.percent.load(Ordering::Relaxed)
    }

    /// The result, once: the first time that this is called after the work has ended.
    pub(crate) fn take(&mut self) -> Option<Result<T, play::Error>> {
        let ended =
            self.thread.take_if(|thread| thread.as_ref().map_or(true, JoinHandle::is_finished));
        Some(match ended? {
            Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(error) => Err(strategy::Error::Threads(error.to_string()).into()),
        })
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
