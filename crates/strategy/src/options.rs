use std::fmt;
use std::io::{self, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::Error;
use crate::solver::{InstructionSet, Size};

/// Settings for long-running work. None of them changes an answer by more than rounding.
///
/// ```
/// use strategy::{Cancel, Error, Options, hotdice::Solution};
///
/// let cancel = Cancel::new();
/// let options = Options::new().threads(2).cancel_with(&cancel).on_progress(move |done| {
///     if done > 0.01 {
///         cancel.cancel();
///     }
/// });
/// let solved = Solution::solve(&hotdice_core::Rules::classic(), &options);
/// assert_eq!(solved.err(), Some(Error::Cancelled));
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Options {
    pub(crate) threads: usize,
    width: Option<Width>,
    cancel: Option<Cancel>,
    progress: Option<Arc<dyn Fn(f64) + Send + Sync>>,
    solving: Option<Arc<dyn Fn(Size) + Send + Sync>>,
    pub(crate) cache: Option<Arc<dyn Cache>>,
}

impl Options {
    /// The most threads that may be asked for.
    pub const MAX_THREADS: usize = 1024;

    /// The caller's own thread, and the widest vectors that the processor has.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses up to this many threads, with the `threads` feature. Results are identical on any
    /// number of them.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Uses vectors of this width, for tests and benchmarks.
    pub fn width(self, width: Width) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Stops with [`Error::Cancelled`] soon after `cancel` is set.
    pub fn cancel_with(self, cancel: &Cancel) -> Self {
        Self { cancel: Some(cancel.clone()), ..self }
    }

    /// Calls `report` with the share of the work done, from 0 to 1, on any thread. Work in several
    /// passes starts from 0 for each.
    pub fn on_progress(self, report: impl Fn(f64) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(report)), ..self }
    }

    /// Calls `announce` before an exact solve starts, with what that will take.
    pub fn on_solve(self, announce: impl Fn(Size) + Send + Sync + 'static) -> Self {
        Self { solving: Some(Arc::new(announce)), ..self }
    }

    /// Looks for an exact table in this cache before solving it, and offers it those that are solved.
    pub fn cache(self, cache: impl Cache + 'static) -> Self {
        Self { cache: Some(Arc::new(cache)), ..self }
    }

    pub(crate) fn announce(&self, size: Size) {
        self.solving.iter().for_each(|announce| announce(size));
    }

    /// Options for one part of a larger job. They report no progress, which would reset the job's.
    #[doc(hidden)]
    pub fn without_progress(&self) -> Self {
        Self { progress: None, ..self.clone() }
    }

    pub(crate) fn instructions(&self) -> Result<InstructionSet, Error> {
        self.width.map_or(Some(InstructionSet::new()), Width::instructions).ok_or(Error::Width)
    }

    /// Fails if the work has been cancelled.
    #[doc(hidden)]
    pub fn check_cancelled(&self) -> Result<(), Error> {
        match &self.cancel {
            Some(cancel) if cancel.is_cancelled() => Err(Error::Cancelled),
            _ => Ok(()),
        }
    }

    /// Passes on the share of some work that is done, and fails if the work has been cancelled.
    pub fn report(&self, done: f64) -> Result<(), Error> {
        if let Some(report) = &self.progress {
            report(done);
        }
        self.check_cancelled()
    }

    /// As [`report`](Self::report), for a loop with many quick rounds, of which it reports a few.
    #[inline]
    pub(crate) fn report_round(&self, round: usize, rounds: usize) -> Result<(), Error> {
        if round.is_multiple_of(256) { self.report(round as f64 / rounds as f64) } else { Ok(()) }
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Options");
        fields.field("threads", &self.threads).field("width", &self.width).finish_non_exhaustive()
    }
}

/// A place that keeps exact tables from one run of a program to the next.
///
/// It need not be reliable. Bytes that are damaged, or from other rules or another version, are
/// ignored, and the table is solved again.
pub trait Cache: Send + Sync {
    /// The bytes that were stored under this key, if any.
    fn load(&self, key: &str) -> Option<Box<dyn Read>>;

    /// A table has just been solved. If it is worth keeping, `write` writes it out.
    fn store(&self, key: &str, size: Size, write: &dyn Fn(&mut dyn Write) -> io::Result<()>);
}

/// A switch that stops long work from any thread. Its clones share its state.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that is not set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the switch, for good.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the switch is set.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A width of vector instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Width {
    /// What every processor of the target has, such as SSE2 or NEON.
    Baseline,
    /// AVX2.
    Bits256,
    /// AVX-512.
    Bits512,
}

impl Width {
    /// The widths that this processor has, narrowest first.
    pub fn available() -> Vec<Self> {
        let all = [Self::Baseline, Self::Bits256, Self::Bits512];
        all.into_iter().filter(|width| width.instructions().is_some()).collect()
    }

    fn instructions(self) -> Option<InstructionSet> {
        match self {
            Self::Baseline => Some(InstructionSet::baseline()),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Bits256 => InstructionSet::new().as_avx2().map(fearless_simd::Simd::level),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Bits512 => InstructionSet::new().as_avx512().map(fearless_simd::Simd::level),
            #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
            _ => None,
        }
    }
}
