name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # The tests are written against this release's RetroArch.
    container:
      image: rust:1.95-bookworm
      # Lets them make their loopback-only network namespaces.
      options: --cap-add SYS_ADMIN --cap-add NET_ADMIN --security-opt apparmor=unconfined
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run

  packages:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: make package
      - run: bash packaging/cross-test.sh
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist/packages

  cores:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: macos-arm64, runner: macos-latest, platform: aarch64-apple-darwin }
          - { name: macos-x86_64, runner: macos-latest, platform: x86_64-apple-darwin }
          - { name: android-arm64, runner: ubuntu-24.04, platform: android }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: make platform=${{ matrix.platform }}
      - run: cp info/* LICENSE dist/
      - uses: actions/upload-artifact@v4
        with:
          name: hedgebloom-${{ matrix.name }}
          path: dist
