#!/usr/bin/env bash
# Runs each fuzz target briefly, from the stored formats' fixtures. The first argument is the number
# of inputs for each. Stable Rust can measure coverage too, so this needs no nightly.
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
    "target/$host/debug/$name" -seed=1 -runs="${1:-2000}" -verbosity=0 -artifact_prefix=target/ \
        "$found/$name" crates/cli/tests/fixtures
    echo "$name: no fault"
done
