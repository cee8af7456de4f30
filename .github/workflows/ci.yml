name: CI

on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian, whose Chromium is a plain package and not a snap.
    container: golang:1.26-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  package:
    if: github.ref_type == 'tag'
    needs: check
    strategy:
      fail-fast: false
      # iOS is left out, as the packager needs a developer's certificate even for the simulator.
      matrix:
        include:
          - { platform: linux, runner: ubuntu-latest }
          - { platform: windows, runner: ubuntu-latest }
          - { platform: web, runner: ubuntu-latest }
          - { platform: android, runner: ubuntu-latest }
          - { platform: darwin, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      PLATFORM: ${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: make "package-$PLATFORM"
      # An artifact would lose the files' modes.
      - run: tar -czf "tictactoe3d-$PLATFORM.tar.gz" -C .build "$PLATFORM"
      - uses: actions/upload-artifact@v7
        with:
          name: tictactoe3d-${{ matrix.platform }}
          path: tictactoe3d-${{ matrix.platform }}.tar.gz
          if-no-files-found: error
