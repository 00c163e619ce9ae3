//! Benchmarks that assert their answer on every run.

use std::time::Duration;

use criterion::{Criterion, SamplingMode};
use pushluck::Options;

/// Times `work`, which must give `expected` to within `within`.
pub(crate) fn bench(
    criterion: &mut Criterion,
    name: &str,
    (expected, within): (f64, f64),
    work: impl Fn() -> f64,
) {
    let (group, name) = name.split_once('/').unwrap_or(("all", name));
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat).sample_size(10).warm_up_time(Duration::from_secs(1));
    group.bench_function(name, |bencher| {
        bencher.iter(|| {
            let found = work();
            assert!((found - expected).abs() <= within, "{found} is not {expected}");
        });
    });
}

pub(crate) fn on_threads(threads: usize) -> Options {
    Options::new().threads(threads)
}
