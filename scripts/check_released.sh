#!/usr/bin/env bash
# Fails if the libraries would break a program written against the last release. It needs the
# history of the repository, and installs cargo-semver-checks, which takes some minutes once.
set -euo pipefail
cd "$(dirname "$0")/.."
release=07a5622
checker=0.51.0
crates=(dice-core pig-core hotdice-core strategy hall-of-fame play review)

if [ "$(cargo semver-checks --version 2>/dev/null)" != "cargo-semver-checks $checker" ]; then
    # Its own profile takes far longer to build than it saves on these crates.
    cargo install --locked --force "cargo-semver-checks@$checker" --config profile.release.lto=false \
        --config profile.release.opt-level=1 --config profile.release.codegen-units=16
fi
packages=(--package pushluck)
for crate in "${crates[@]}"; do
    packages+=(--package "pushluck-$crate")
done
# Whatever the version numbers say, nothing may break.
cargo semver-checks "${packages[@]}" --baseline-rev "$release" --release-type minor --all-features
python3 scripts/compare_signatures.py "target/semver-checks/git-$release" target/semver-checks

# The release's own examples and tests must still compile, which covers inference and trait bounds.
# One test file reads the `#[doc(hidden)]` items, which are outside the promise.
scratch=target/released-programs
rm -rf "$scratch"
mkdir -p "$scratch"
git ls-files -z --cached --others --exclude-standard Cargo.* README.md src benches crates python web/{engine,builder} |
    tar c --null --ignore-failed-read -T - 2>/dev/null | tar x -C "$scratch"
programs=(examples)
for crate in "${crates[@]}"; do
    rm -rf "$scratch/crates/$crate/tests"
    programs+=("crates/$crate/tests")
done
git archive "$release" "${programs[@]}" | tar xm -C "$scratch"
rm "$scratch/crates/hotdice-core/tests/published.rs"
cargo check --manifest-path "$scratch/Cargo.toml" --target-dir target/released-check --locked \
    "${packages[@]}" --all-features --examples --tests
