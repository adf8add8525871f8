# PyPI, npm and crates.io trust this file by its name, in the environment `release`.
# Each job that publishes skips what is already there, so a failed one can be run again.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check-tag:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
      - run: >-
          cargo xtask release-notes "$GITHUB_REF_NAME"
          --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" > notes.md
      - uses: actions/upload-artifact@v6
        with:
          name: notes
          path: notes.md

  test:
    needs: check-tag
    uses: ./.github/workflows/test.yml

  # Each system builds its own archive and wheel, and runs them.
  native:
    needs: check-tag
    strategy:
      fail-fast: false
      matrix:
        include:
          # What is built in these containers runs wherever glibc is 2.28 or later.
          - runner: ubuntu-24.04
            container: quay.io/pypa/manylinux_2_28_x86_64
          - runner: ubuntu-24.04-arm
            container: quay.io/pypa/manylinux_2_28_aarch64
          - runner: macos-15-intel
          - runner: macos-15
          - runner: windows-2025
          - runner: windows-11-arm
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
      - if: matrix.container
        run: echo /opt/python/cp313-cp313/bin >> "$GITHUB_PATH"
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: cargo xtask dist archive wheel
      - run: cargo xtask test dist
      - uses: actions/upload-artifact@v6
        with:
          name: dist-${{ matrix.runner }}
          path: target/dist

  portable:
    needs: check-tag
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: cargo xtask dist installers sdist npm
      - run: cargo xtask test dist
      - run: cargo publish --locked --workspace --dry-run
      - uses: actions/upload-artifact@v6
        with:
          name: dist-portable
          path: target/dist

  github:
    needs: [test, native, portable]
    runs-on: ubuntu-latest
    environment: release
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Make the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum mazesmith-* > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file notes.md \
              mazesmith-* install.sh install.ps1 SHA256SUMS

  pypi:
    needs: github
    runs-on: ubuntu-latest
    environment: release
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Choose the wheels and their source
        run: |
          mkdir dist
          mv ./*.whl "mazesmith-${GITHUB_REF_NAME#v}.tar.gz" dist
      - uses: pypa/gh-action-pypi-publish@release/v1
        with:
          skip-existing: true

  npm:
    needs: github
    runs-on: ubuntu-latest
    environment: release
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: dist-portable
      # Trusted publishing needs npm 11.5.1, which comes with this Node.js.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          registry-url: https://registry.npmjs.org
      - name: Publish
        run: |
          version=${GITHUB_REF_NAME#v}
          npm view "mazesmith@$version" version | grep . || npm publish "./mazesmith-$version.tgz"

  crates:
    needs: github
    runs-on: ubuntu-latest
    environment: release
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
      - name: Find the crates that are not yet published
        id: find
        run: |
          names=$(cargo metadata --no-deps --format-version 1 |
            jq -r '.packages[] | select(.publish == null) | .name')
          # Inside the workspace, Cargo could answer with the local crate.
          cd "$RUNNER_TEMP"
          flags=
          for name in $names; do
            cargo info "$name@${GITHUB_REF_NAME#v}" || flags="$flags --package=$name"
          done
          echo "flags=$flags" >> "$GITHUB_OUTPUT"
      - if: steps.find.outputs.flags
        id: auth
        uses: rust-lang/crates-io-auth-action@v1
      # Cargo publishes each crate after those that it depends on. `portable` has compiled them.
      - if: steps.find.outputs.flags
        run: cargo publish --locked --no-verify ${{ steps.find.outputs.flags }}
        env:
          CARGO_REGISTRY_TOKEN: ${{ steps.auth.outputs.token }}
