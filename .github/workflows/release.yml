name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

# Nothing here is cached, so that a release is built from its sources alone.
jobs:
  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      - run: cargo +1.95 web build
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: web/dist

  build:
    needs: page
    strategy:
      fail-fast: false
      matrix:
        include:
          # Linked statically with musl, these run on any Linux.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      # A clean Windows lacks the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET"
      - name: Get a C compiler for SQLite
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install --yes musl-tools
          echo "CC_${TARGET//-/_}=musl-gcc" >> "$GITHUB_ENV"
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: web/dist
      - name: Build
        run: |
          for crate in crates/cli web/server; do
            cargo +1.95 install --locked --no-track --path $crate --target "$TARGET" --root pushluck
          done
      - name: Serve the page from inside the binary
        run: |
          rm -r web/dist
          pushluck/bin/pushluck-server --database "$RUNNER_TEMP/tables.sqlite" &
          curl --fail --retry 10 --retry-all-errors http://127.0.0.1:4173/ | grep pushluck-server
          kill $!
      - name: Play and solve
        run: |
          pushluck/bin/pushluck pig play --players optimal,race --seed 1 | grep wins
          pushluck/bin/pushluck hotdice solve | grep 53.163162
      - name: Pack
        run: |
          cp -r README.md LICENSE-MIT LICENSE-APACHE docs pushluck/
          pushluck/bin/pushluck man > pushluck/pushluck.1
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "pushluck-$TARGET.zip" pushluck
          else
            tar czf "pushluck-$TARGET.tar.gz" pushluck
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: pushluck-${{ matrix.target }}.*

  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      # On Linux this builds in a manylinux container, so that the wheel runs on older systems.
      - uses: PyO3/maturin-action@v1
        with:
          args: --locked --out dist
          manylinux: auto
          maturin-version: v1.17.0
          rust-toolchain: "1.95"
      - uses: PyO3/maturin-action@v1
        if: matrix.os == 'ubuntu-24.04'
        with:
          command: sdist
          args: --out dist
          maturin-version: v1.17.0
          rust-toolchain: "1.95"
      - name: Install and grade
        run: |
          pip install dist/*.whl
          python -c 'from pushluck import pig; print(pig.grade("hold-20"))' | grep 46.0080
      - uses: actions/upload-artifact@v7
        with:
          name: python-${{ matrix.os }}
          path: dist/*

  publish:
    if: github.ref_type == 'tag'
    needs: [build, wheels]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" pushluck-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
