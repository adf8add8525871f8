name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

env:
  # Each run starts cold, so what incremental builds save would never be used.
  CARGO_INCREMENTAL: 0

jobs:
  test:
    name: cargo xtask test ${{ matrix.parts }}
    runs-on: ubuntu-latest
    # As root on Debian, the tests install the programs that they check against.
    container: rust:1.95-bookworm
    strategy:
      fail-fast: false
      matrix:
        parts: ["", "workflows platforms", "sources"]
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Prepare the container
        run: |
          git config --global --add safe.directory '*'
          rustup component add clippy rustfmt
          apt-get -qq update
          apt-get -qq install -y python3-dev python3-venv
      - run: cargo xtask test ${{ matrix.parts }}
