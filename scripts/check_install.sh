#!/usr/bin/env bash
# Installs the committed code from a git URL and from its packages, and tries each binary and
# each Python package outside the checkout. The server needs what `cargo web` needs.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$scratch"' EXIT
export CARGO_TARGET_DIR="$root/target" PUSHLUCK_HOME="$scratch/data"
cd "$scratch"

try() {
    printf 'r\nresign\n' | "$1/bin/pushluck" pig play | grep 'The run ends'
    "$1/bin/pushluck" hotdice solve | grep 53.163162
}

cargo install --locked --root from-git --git "file://$root" pushluck-cli
try from-git

cargo package --manifest-path "$root/Cargo.toml" --no-verify --allow-dirty \
    --target-dir packed
patches=()
for package in packed/package/*.crate; do
    tar xzf "$package"
    folder=$(basename "$package" .crate)
    patches+=(--config "patch.crates-io.${folder%-*}.path='$scratch/$folder'")
done
cargo install --root from-packages --path pushluck-cli-* "${patches[@]}"
try from-packages

(cd "$root" && cargo web build)
cargo install --locked --root server --path "$root/web/server"
mkfifo printed
server/bin/pushluck-server --port 0 > printed &
exec 3< printed
read -r -u 3 greeting
curl --silent --fail "${greeting##* }" | grep -o pushluck-server
grep --quiet 'needs JavaScript' server/bin/pushluck-server

try_python() {
    python3 -m venv --clear python
    python/bin/pip install --quiet --disable-pip-version-check --no-cache-dir "$1"
    python/bin/python -c 'from pushluck import pig; print(pig.grade("hold-20"))' | grep 46.0080
}

python3 -m venv tools
tools/bin/pip install --quiet --disable-pip-version-check "$(grep maturin "$root/python/requirements.txt")"
(cd "$root" && "$scratch/tools/bin/maturin" build --out "$scratch/dist")
(cd "$root" && "$scratch/tools/bin/maturin" sdist --out "$scratch/dist")
try_python dist/*.whl
try_python dist/*.tar.gz
try_python "git+file://$root"
