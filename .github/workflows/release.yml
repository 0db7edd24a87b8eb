# Builds the desktop archives and the site from a tag such as v0.1.0, and drafts a release that holds them.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # Cargo.toml's rust-version.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The older Ubuntu, so that the program runs with an older glibc.
          - { name: linux, os: ubuntu-22.04, part: desktop }
          - { name: windows, os: windows-latest, part: desktop }
          - { name: macos, os: macos-latest, part: desktop }
          - { name: site, os: ubuntu-latest, part: site }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - name: Keep line endings, so that every system ships the same content
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - name: Check that the tag is the crate's version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - if: matrix.part == 'site'
        run: rustup target add wasm32-unknown-unknown
      - if: matrix.part == 'site'
        uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: scripts/package.sh ${{ matrix.part }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/*
          if-no-files-found: error

  draft:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --verify-tag --title "Everdelve ${GITHUB_REF_NAME#v}"
        env:
          GH_TOKEN: ${{ github.token }}
