name: Release

on:
  push:
    tags: ["v*"]

jobs:
  package:
    strategy:
      matrix:
        include:
          # The oldest runner gives the packages the oldest glibc.
          - { platform: linux, runner: ubuntu-22.04 }
          - { platform: windows, runner: ubuntu-24.04 }
          - { platform: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: scripts/package ${{ matrix.platform }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: target/packages/*

  publish:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes packages/*
        env:
          GH_TOKEN: ${{ github.token }}
