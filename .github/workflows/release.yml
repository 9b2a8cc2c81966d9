# For a tag such as v0.2.0: a draft release with the site, the npm package, and the command and site together for each system.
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
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/site
      - run: mv dist.zip agatha-site.zip
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: |
            agatha-site.zip
            agatha-engine-*.tgz

  bundle:
    needs: site
    strategy:
      matrix:
        include:
          # The oldest image, since a program needs a C library as new as the one it was built with.
          - { name: linux, runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { name: macos-arm, runner: macos-latest, target: aarch64-apple-darwin }
          - { name: macos-intel, runner: macos-latest, target: x86_64-apple-darwin }
          - { name: windows, runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      # A clinic's Windows may not have the Visual C++ libraries.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: site
      - run: rustup default 1.100 && rustup target add ${{ matrix.target }}
      - run: cargo install --path . --locked --no-track --target ${{ matrix.target }} --root installed
      - run: .github/bundle.sh ${{ matrix.name }} installed/bin/agatha* agatha-site.zip
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: agatha-${{ matrix.name }}.*

  publish:
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" agatha-* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
