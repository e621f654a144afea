name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  check:
    name: ${{ matrix.command }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { cache: tests, command: .ci/run tests other-programs page acceptance }
          - { cache: linters, command: .ci/run linters clang-tidy }
          - { cache: sanitizers, command: .ci/run sanitizers }
          - { cache: threads, command: tools/release-check thread-sanitizer game-windows }
          - { cache: fuzzers, command: tools/release-check fuzzers first-run }
          - { cache: windows, command: tools/release-check windows new-imgui }
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # Wine and the thread sanitizer switch random addresses off, which Docker forbids by default.
      options: --security-opt seccomp=unconfined
    timeout-minutes: 90
    env:
      XDG_CACHE_HOME: /tmp/cache
    steps:
      # Without git, the checkout would be no repository.
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git zstd
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/cache@v4
        with:
          path: /tmp/cache/sokoscope-build
          key: ${{ matrix.cache }}-${{ github.sha }}
          restore-keys: ${{ matrix.cache }}-
      - run: ${{ matrix.command }}

  package:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Build the Debian package
        shell: bash
        run: |
          source tools/setup.sh
          need_packages build window deb
          configure build -DSOKOSCOPE_TESTS=OFF
          build build package
      - name: Build the zip and the installer
        run: tools/windows
      - run: mkdir packages && cp build/*.deb build-windows/*.zip build-windows/*-setup.exe packages
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: packages
          if-no-files-found: error
