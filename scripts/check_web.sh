#!/usr/bin/env bash
# Builds the page, lints it, and drives Chromium through it. It installs what is missing.
set -euo pipefail
cd "$(dirname "$0")/.."

target=wasm32-unknown-unknown
if [ -z "${PUSHLUCK_WASM_RUSTC:-}" ] && ! rustup target add "$target" 2>/dev/null; then
    export PUSHLUCK_WASM_RUSTC="$PWD/target/wasm-rust/bin/rustc"
    [ -x "$PUSHLUCK_WASM_RUSTC" ] || micromamba create --yes --quiet --prefix "$PWD/target/wasm-rust" \
        --channel conda-forge rust=1.96.0 "rust-std-$target=1.96.0"
fi
if [ -z "${CHROMIUM:-}" ] && ! command -v chromium chromium-browser google-chrome >/dev/null; then
    apt-get update --quiet && apt-get install --yes --quiet chromium
fi

cargo test --package pushluck-web-engine
cargo web build
cd web
npm run --silent check
npm test --silent
