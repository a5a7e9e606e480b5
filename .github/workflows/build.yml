name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  # The suites that need neither Linux, D-Bus nor Python.
  PORTABLE_TESTS: engine_tests llm_tests limits_tests ui_tests

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The archive runs on nothing older than the system that built it.
    container:
      image: debian:12
      options: --init
    timeout-minutes: 90
    env:
      PODWRIGHT_WERROR: "ON"
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: ./dev test
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            build/release/*.tar.gz
            build/release/*.deb
          if-no-files-found: error

  linux-archive:
    needs: linux
    runs-on: ubuntu-24.04
    container: ${{ matrix.image }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        image: ["debian:13", "ubuntu:24.04", "fedora:latest", "archlinux:latest"]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          name: linux
      - name: Repair the demo
        run: |
          tar --extract --file podwright-*.tar.gz --directory /opt --strip-components 1
          source tests/packaging/demo.sh
          repair_demo /opt/bin/podwright-cli
          QT_QPA_PLATFORM=offscreen /opt/podwright --version

  linux-latest:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ./dev lint
      - run: ./dev test-latest

  macos:
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Fetch dtl, which Homebrew lacks
        uses: actions/checkout@v5
        with:
          repository: cubicdaiya/dtl
          ref: v1.21
          path: build/dtl
          persist-credentials: false
      - run: >-
          brew install ninja qtbase qttools qttranslations qtkeychain curl yaml-cpp simdjson nlohmann-json tl-expected
          cli11
      - name: Build
        run: |
          # Apple's libcurl lacks OpenSSL.
          cmake --preset release -DCMAKE_PREFIX_PATH="$(brew --prefix curl)" -DDTL_INCLUDE_DIR="$PWD/build/dtl"
          xargs cmake --build --preset release --target all <<<"$PORTABLE_TESTS"
      - name: Test
        run: ctest --preset release -R "^(${PORTABLE_TESTS// /|})$"
      - name: Package, and repair the demo
        run: |
          image=$(packaging/macos/image build/release)
          hdiutil attach -readonly -mountpoint "$RUNNER_TEMP/disk" "$image"
          source tests/packaging/demo.sh
          repair_demo "$RUNNER_TEMP/disk/Podwright.app/Contents/MacOS/podwright-cli"
          "$RUNNER_TEMP/disk/Podwright.app/Contents/MacOS/podwright" --version
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/release/*.dmg
          if-no-files-found: error

  windows:
    runs-on: windows-2025
    timeout-minutes: 150
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Fetch dtl, which MSYS2 lacks
        uses: actions/checkout@v5
        with:
          repository: cubicdaiya/dtl
          ref: v1.21
          path: build/dtl
          persist-credentials: false
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
          pacboy: >-
            gcc:p cmake:p ninja:p python:p openssl:p ntldd:p qt6-base:p qt6-tools:p qt6-translations:p qtkeychain-qt6:p
            curl:p yaml-cpp:p simdjson:p nlohmann-json:p tl-expected:p cli11:p zlib:p
      - name: Build
        run: |
          cmake --preset release -DDTL_INCLUDE_DIR="$PWD/build/dtl"
          xargs cmake --build --preset release --target all <<<"$PORTABLE_TESTS"
      - name: Test
        run: ctest --preset release -R "^(${PORTABLE_TESTS// /|})$"
      - name: Package, and repair the demo
        run: |
          archive=$(packaging/windows/archive build/release)
          (cd /tmp && cmake -E tar xf "$archive")
          source tests/packaging/demo.sh
          # Without MSYS2's libraries on the PATH.
          repair_demo env PATH=/c/Windows/System32 /tmp/podwright-*/podwright-cli.exe
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/release/*.zip
          if-no-files-found: error

  release:
    # A system whose job failed is left out.
    if: ${{ !cancelled() && github.ref_type == 'tag' && needs.linux-archive.result == 'success' }}
    needs: [linux, linux-archive, macos, windows]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft a release, for a person to publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- *podwright* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md." -- *
