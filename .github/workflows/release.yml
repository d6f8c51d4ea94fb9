name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container:
      # Debian 12, the oldest system that the package should install on.
      image: rust:1.95-bookworm
      # The tests wait for killed programs to be reaped, and Chromium needs shared memory.
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - run: .ci/run
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with: { name: linux, path: target/release/bundle/deb/*.deb, if-no-files-found: error }

  # On a bare system, where a dependency that the package forgot to name would be missing.
  install-deb:
    needs: linux
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/download-artifact@v4
        with: { name: linux }
      - run: apt-get update -q && apt-get install -qy --no-install-recommends ./*.deb
        env: { DEBIAN_FRONTEND: noninteractive }
      - run: cyclovet --version && cyclovet-cli demo && cyclovet-cli check

  windows:
    runs-on: windows-2022
    defaults:
      run: { shell: bash }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - run: rustup default 1.95
      - run: npm ci --prefix ui
      - run: cargo test --locked
      - run: ui/node_modules/.bin/tauri build --bundles nsis -- --locked
      - name: Make the portable copy
        run: |
          mkdir portable
          cp target/release/cyclovet.exe target/release/cyclovet-cli.exe portable
          cp src-tauri/packaging/portable.txt LICENSE docs/third-party-licences.txt portable
          cp decks/LICENSE portable/cards-LICENSE.txt
          7z a cyclovet-portable.zip ./portable/*
          cp target/release/bundle/nsis/*.exe .
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            *-setup.exe
            cyclovet-portable.zip
          if-no-files-found: error
      - run: npm ci --prefix tests
      - name: Install the package, play a turn and uninstall it
        run: npx playwright test --config windows
        working-directory: tests

  draft:
    if: github.ref_type == 'tag'
    needs: [install-deb, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
