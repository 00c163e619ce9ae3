#!/usr/bin/env bash
# Builds the page and the server, lints and tests them, and drives Chromium, Firefox and WebKit through it. It installs what is missing.
set -euo pipefail
cd "$(dirname "$0")/.."

target=wasm32-unknown-unknown
if [ -z "${PUSHLUCK_WASM_RUSTC:-}" ] && ! rustup target add "$target" 2>/dev/null; then
    export PUSHLUCK_WASM_RUSTC="$PWD/target/wasm-rust/bin/rustc"
    [ -x "$PUSHLUCK_WASM_RUSTC" ] || micromamba create --yes --quiet --prefix "$PWD/target/wasm-rust" \
        --channel conda-forge rust=1.96.0 "rust-std-$target=1.96.0"
fi
missing=()
[ -n "${CHROMIUM:-}" ] || command -v chromium chromium-browser google-chrome >/dev/null || missing+=(chromium)
[ -n "${FIREFOX:-}" ] || command -v firefox-esr >/dev/null || missing+=(firefox-esr)
command -v WebKitWebDriver >/dev/null || missing+=(webkit2gtk-driver)
command -v xvfb-run >/dev/null || missing+=(xvfb xauth)
command -v pkill >/dev/null || missing+=(procps)
if [ "${#missing[@]}" -gt 0 ]; then
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update --quiet
    $as_root apt-get install --yes --quiet "${missing[@]}"
fi

cargo test --package pushluck-web-engine
cargo web build
cargo test --package pushluck-shared --package pushluck-server
cd web
npm run --silent check
npm test --silent
