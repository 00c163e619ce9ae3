//! A solver's work on a thread of its own, so that the screen never waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use strategy::{Cancel, Options};

/// How often a screen looks at a job that it waits for.
pub(crate) const CHECK_EVERY: Duration = Duration::from_millis(40);

/// Work in progress. Dropping it cancels the work.
#[derive(Debug)]
pub struct Job<T> {
    thread: Option<std::io::Result<JoinHandle<Result<T, report::Error>>>>,
    /// The share done, as the bits of an `f64`.
    done: Arc<AtomicU64>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    /// Starts the work.
    pub fn start<E: Into<report::Error>>(
        options: &Options,
        work: impl FnOnce(&Options) -> Result<T, E> + Send + 'static,
    ) -> Self {
        let (cancel, done) = (Cancel::new(), Arc::new(AtomicU64::new(0)));
        let shared = Arc::clone(&done);
        let report = move |done: f64| shared.store(done.to_bits(), Ordering::Relaxed);
        let options = options.clone().cancel_with(&cancel).on_progress(report);
        let thread = thread::Builder::new().spawn(move || work(&options).map_err(Into::into));
        Self { thread: Some(thread), done, cancel }
    }

    fn done(&self) -> f64 {
        f64::from_bits(self.done.load(Ordering::Relaxed))
    }

    pub(crate) fn percent(&self) -> u8 {
        (self.done() * 100.0) as u8
    }

    /// The result of the job in this place if it has ended, which empties the place.
    pub fn take(place: &mut Option<Self>) -> Option<Result<T, report::Error>> {
        place.take_if(|job| job.has_ended()).map(|job| job.wait(&Options::new()))
    }

    /// Waits for the result, and passes the progress on to these options.
    pub fn wait(mut self, options: &Options) -> Result<T, report::Error> {
        while !self.has_ended() {
            options.report(self.done())?;
            thread::sleep(Duration::from_millis(1));
        }
        match self.thread.take().ok_or(strategy::Error::Cancelled)? {
            Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(error) => Err(strategy::Error::Threads(error.to_string()).into()),
        }
    }

    fn has_ended(&self) -> bool {
        self.thread.iter().flatten().all(JoinHandle::is_finished)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
