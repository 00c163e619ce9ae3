#!/usr/bin/env bash
# Lints all the Python, builds the wheel, and tests it as installed.
set -euo pipefail
cd "$(dirname "$0")/.."

python3 -m venv target/python
source target/python/bin/activate
export PIP_DISABLE_PIP_VERSION_CHECK=1
pip install --quiet --requirement python/requirements.txt

ruff check examples python scripts
ruff format --check examples python scripts
rm -rf target/wheels
maturin build --locked --out target/wheels
pip install --quiet --force-reinstall --no-deps target/wheels/*.whl
mypy examples python/bench python/pushluck scripts
stubtest pushluck._native
pytest --quiet
