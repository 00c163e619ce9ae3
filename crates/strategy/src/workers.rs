//! Sharing independent jobs among threads, where there are any.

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
            let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build();
            let pool = pool.map_err(|error| Error::Threads(error.to_string()))?;
            return pool.install(|| work(Self { count }));
        }
        work(Self::ALONE)
    }

    /// One scratch space for each thread, for [`each`](Self::each).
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
    each(&mut jobs, scratch, |(input, output), scratch| *output = Some(work(*input, scratch)));
    jobs.into_iter().rev().filter_map(|(_, output)| output).collect()
}

/// Does every job, on as many threads as there are scratch spaces. Jobs are started in order.
pub(crate) fn each<J: Send, S: Send>(
    jobs: &mut [J],
    scratch: &mut [S],
    work: impl Fn(&mut J, &mut S) + Sync,
) {
    let Some((own, others)) = scratch.split_first_mut() else { return };
    if cfg!(not(feature = "threads")) || others.is_empty() || jobs.len() < 2 {
        jobs.iter_mut().for_each(|job| work(job, own));
    } else {
        #[cfg(feature = "threads")]
        {
            let helpers = jobs.len() - 1;
            let queue = std::sync::Mutex::new(jobs.iter_mut());
            let next = || queue.lock().ok()?.next();
            let drain =
                |scratch: &mut S| std::iter::from_fn(next).for_each(|job| work(job, scratch));
            rayon::in_place_scope(|scope| {
                for scratch in others.iter_mut().take(helpers) {
                    scope.spawn(|_| drain(scratch));
                }
                drain(own);
            });
        }
    }
}
