//! Threads that stay awake between jobs.
//!
//! A solve hands out jobs thousands of times a second, and waking a thread can take longer than a
//! job. So a thread that runs out of work looks for more for a moment before it sleeps.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{hint, thread};

use crate::Error;

/// How many times a thread looks for what it is waiting for, before it sleeps.
const LOOKS: usize = 4000;
/// How long it then sleeps between looks.
const NAP: Duration = Duration::from_micros(200);
/// A sum seldom has blocks for more threads than this, so any others sleep until they are woken.
const MOST_AWAKE: usize = 8;

/// Runs `work` on one of `count` new threads. The other threads help with [`share`].
pub(super) fn run<T: Send>(
    count: usize,
    work: impl FnOnce() -> Result<T, Error> + Send,
) -> Result<T, Error> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build();
    let pool = pool.map_err(|error| Error::Threads(error.to_string()))?;
    // With more threads than cores, one that is looking for work would hold up one that has some.
    let has_cores = thread::available_parallelism().is_ok_and(|cores| cores.get() >= count);
    let is_done = &AtomicBool::new(false);
    pool.scope(|scope| {
        let leader = rayon::current_thread_index();
        scope.spawn_broadcast(move |_, helper| {
            if has_cores && Some(helper.index()) != leader && helper.index() < MOST_AWAKE {
                stay_awake(is_done);
            }
        });
        // The helpers must stop even if a caller's policy panics.
        let _stops_helpers = SetOnDrop(is_done);
        work()
    })
}

fn stay_awake(is_done: &AtomicBool) {
    let mut looks = 0;
    while !is_done.load(Relaxed) {
        match rayon::yield_now() {
            Some(rayon::Yield::Executed) => looks = 0,
            _ if looks == LOOKS => thread::sleep(NAP),
            _ => {
                looks += 1;
                hint::spin_loop();
            }
        }
    }
}

struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// Does every job, on this thread with its `own` scratch space, and on a helper for each other.
pub(super) fn share<J, S: Send>(
    jobs: impl Iterator<Item = J> + Send,
    own: &mut S,
    others: &mut [S],
    work: impl Fn(J, &mut S) + Sync,
) {
    let (queue, busy) = (Mutex::new(jobs), AtomicUsize::new(0));
    let next = || queue.lock().ok()?.next();
    let drain = |scratch: &mut S| std::iter::from_fn(next).for_each(|job| work(job, scratch));
    rayon::in_place_scope(|scope| {
        for scratch in others {
            scope.spawn(|_| {
                busy.fetch_add(1, Relaxed);
                drain(scratch);
                busy.fetch_sub(1, Relaxed);
            });
        }
        drain(own);
        // Wait here, awake. The scope would also wait for the helpers, but it would sleep.
        (0..LOOKS).take_while(|_| busy.load(Relaxed) > 0).for_each(|_| hint::spin_loop());
    });
}
