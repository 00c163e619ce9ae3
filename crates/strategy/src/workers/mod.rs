//! Sharing independent jobs among threads, where there are any.

#[cfg(feature = "threads")]
mod pool;

use crate::{Error, Options};

/// The threads of one piece of work.
#[derive(Clone, Copy)]
pub(crate) struct Workers {
    count: usize,
}

impl Workers {
    pub(crate) const ALONE: Self = Self { count: 1 };

    /// Runs `work` with the threads that the options ask for.
    pub(crate) fn run<T: Send>(
        options: &Options,
        work: impl FnOnce(Self) -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        let count = options.threads;
        Error::check_size("the number of threads", count, Options::MAX_THREADS, "ask for fewer")?;
        #[cfg(feature = "threads")]
        if count > 1 {
            return pool::run(count, || work(Self { count }));
        }
        work(Self::ALONE)
    }

    /// One scratch space for each thread, for [`each`].
    pub(crate) fn scratch<S: Default>(self) -> Vec<S> {
        self.scratch_with(S::default)
    }

    pub(crate) fn scratch_with<S>(self, make: impl Fn() -> S) -> Vec<S> {
        (0..self.count).map(|_| make()).collect()
    }
}

/// What `work` makes of each input, in order, or its first error. The last inputs are started
/// first, since of a sum's blocks those have the longest turns.
pub(crate) fn map<I: Copy + Send, T: Send, S: Send>(
    inputs: impl DoubleEndedIterator<Item = I>,
    scratch: &mut [S],
    work: impl Fn(I, &mut S) -> Result<T, Error> + Sync,
) -> Result<Vec<T>, Error> {
    let mut jobs: Vec<_> = inputs.rev().map(|input| (input, None)).collect();
    each(jobs.iter_mut(), scratch, |(input, output), scratch| {
        *output = Some(work(*input, scratch))
    });
    jobs.into_iter().rev().filter_map(|(_, output)| output).collect()
}

/// Does every job, on as many threads as there are scratch spaces. Jobs are started in order.
pub(crate) fn each<J: Send, S: Send>(
    jobs: impl ExactSizeIterator<Item = J> + Send,
    scratch: &mut [S],
    work: impl Fn(J, &mut S) + Sync,
) {
    let threads = scratch.len().min(jobs.len());
    match &mut scratch[..threads] {
        [] => {}
        #[cfg(feature = "threads")]
        [own, others @ ..] if !others.is_empty() => pool::share(jobs, own, others, work),
        [own, ..] => jobs.for_each(|job| work(job, own)),
    }
}
