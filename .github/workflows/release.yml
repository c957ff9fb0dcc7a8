name: Release

on:
  push:
    tags: ["v*"]

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Runners are retired, but images are not. This one's glibc is the oldest that the packages need.
          - { platform: linux, runner: ubuntu-latest, container: "ubuntu:22.04" }
          - { platform: windows, runner: ubuntu-latest }
          - { platform: web, runner: ubuntu-latest }
          - { platform: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - name: Give the image what a runner has
        if: matrix.container
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates curl git
          curl --proto =https -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v6
      - run: rustup default 1.95.0
      - run: scripts/package ${{ matrix.platform }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.platform }}
          path: target/packages/mosca*

  publish:
    needs: package
    # Whatever was built is published, even if another system's build failed.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes packages/*
        env:
          GH_TOKEN: ${{ github.token }}
