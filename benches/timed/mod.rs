//! For work that is too slow for criterion's ten samples.

use std::time::Instant;

/// Whether `cargo bench` is running, and every word after its `--` is in this name.
pub(crate) fn is_chosen(name: &str) -> bool {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let mut filters = arguments.iter().filter(|word| !word.starts_with('-'));
    arguments.contains(&"--bench".into()) && filters.all(|word| name.contains(word))
}

/// The least seconds that the work took in a few runs, and its result.
pub(crate) fn timed<T>(work: impl Fn() -> T) -> (f64, T) {
    let (begun, mut best) = (Instant::now(), f64::INFINITY);
    loop {
        let start = Instant::now();
        let result = work();
        best = best.min(start.elapsed().as_secs_f64());
        if begun.elapsed().as_secs() >= 2 {
            return (best, result);
        }
    }
}
