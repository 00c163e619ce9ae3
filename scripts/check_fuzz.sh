#!/usr/bin/env bash
# Runs each fuzz target briefly, from the stored formats' fixtures and `fuzz/seeds`. The first
# argument may be another limit, such as -max_total_time=300.
# Stable Rust can measure coverage too, so this needs no nightly.
set -euo pipefail
cd "$(dirname "$0")/.."

host=$(rustc --print host-tuple)
coverage="-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3"
coverage+=" -Cllvm-args=-sanitizer-coverage-inline-8bit-counters"
# With a target named, build scripts do not get these flags.
RUSTFLAGS="$coverage" cargo build --locked --manifest-path fuzz/Cargo.toml --target-dir target --target "$host"

found=$(mktemp -d)
trap 'rm -rf "$found"' EXIT
for source in fuzz/fuzz_targets/*.rs; do
    name=$(basename "$source" .rs)
    mkdir "$found/$name"
    "target/$host/debug/$name" -seed=1 "${1:--runs=2000}" -verbosity=0 -artifact_prefix=target/ \
        "$found/$name" crates/cli/tests/fixtures fuzz/seeds
    echo "$name: no fault"
done
