# Builds every download from a tag such as v0.2.0, and attaches them to a draft release.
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
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12, since a program needs a C library as new as the one that it was built with.
          - { system: linux, runner: ubuntu-latest, container: "rust:1.95-bookworm", toolchain: "1.95" }
          - { system: windows, runner: windows-2022, toolchain: 1.95-x86_64-pc-windows-gnu }
          - { system: macos, runner: macos-15, toolchain: "1.95" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - name: Let git read the checkout, which another user owns in a container
        if: matrix.container
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Keep line ends as they are
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - name: Install cargo-about
        run: cargo install --locked cargo-about@0.9.3 --features cli
      - name: Install the Linux tools
        if: matrix.system == 'linux'
        run: cargo install --locked cargo-deb@3.8.0
      - name: Install the Windows tools
        if: matrix.system == 'windows'
        run: |
          choco install --yes --no-progress nsis zip
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - name: Install the macOS tools
        if: matrix.system == 'macos'
        run: cargo install --locked cargo-packager@0.11.8
      - name: Install Rust
        run: |
          rustup toolchain install --profile minimal --no-self-update ${{ matrix.toolchain }}
          rustup override set ${{ matrix.toolchain }}
      - name: Check that the tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - run: packaging/build.sh ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/downloads/*
          if-no-files-found: error

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: downloads
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          cd downloads
          sha256sum jewelmaze* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
