# A tag such as v0.2.0 makes a draft release. Run by hand, it only builds the downloads.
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

jobs:
  windows:
    runs-on: windows-2025
    env:
      # A school's laptop may lack Visual C++'s runtime.
      RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - run: cargo build --release --locked
      - run: target/release/gomoku.exe mock assets/demo.txt
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: target/release/gomoku.exe

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add x86_64-apple-darwin
      - run: cargo build --release --locked --target aarch64-apple-darwin --target x86_64-apple-darwin
      - run: lipo -create -output gomoku target/*-apple-darwin/release/gomoku
      - run: ./gomoku mock assets/demo.txt
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: gomoku

  packages:
    needs: [windows, macos]
    runs-on: ubuntu-24.04
    # The compilers with which the board's archive is tested, and known to fit its limit.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          path: built
      - run: apt-get update && apt-get install -y gcc-arm-linux-gnueabihf libc6-dev-armhf-cross python3
      - run: cargo build --release --locked
      - run: target/release/gomoku mock assets/demo.txt
      - run: |
          scripts/package
          scripts/package-desktop linux target/release/gomoku
          scripts/package-desktop windows built/windows/gomoku.exe
          scripts/package-desktop macos built/macos/gomoku
      - uses: actions/upload-artifact@v6
        with:
          name: downloads
          path: |
            target/package/*.tar.gz
            target/package/*.zip

  draft:
    if: github.ref_type == 'tag'
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: downloads
      - run: sha256sum gomoku-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md." gomoku-* SHA256SUMS
