name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

env:
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs a C library as new as the one that it was built with, so this is built on an old one.
          - { name: linux-x86_64, os: ubuntu-24.04, container: "rust:1.95.0-bookworm" }
          - { name: windows-x86_64, os: ubuntu-24.04 }
          - { name: macos-arm64, os: macos-latest }
          - { name: html, os: ubuntu-24.04 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      NAME: stone-game-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: mkdir dist "$NAME" && cp LICENSE "$NAME"

      - if: matrix.name == 'linux-x86_64'
        run: |
          .ci/install help2man python3 dpkg-dev
          packaging/build-deb
          .ci/check-glibc target/release/stone-game
          target/release/stone-game solve --piles 2,1,5,3 --json | grep '"margin":3'
          cp target/release/stone-game "$NAME"
          python3 packaging/licences.py > "$NAME/third-party-licences.txt"
          tar czf "dist/$NAME.tar.gz" "$NAME"
          cp target/*.deb dist

      - if: matrix.name == 'windows-x86_64'
        run: |
          .ci/install gcc-mingw-w64-x86-64-win32
          packaging/build-windows
          cp target/stone-game.exe "$NAME"
          python packaging/licences.py x86_64-pc-windows-gnu > "$NAME/third-party-licences.txt"
          cp /usr/share/doc/mingw-w64-common/copyright "$NAME/mingw-w64-licence.txt"
          zip -r "dist/$NAME.zip" "$NAME"

      - if: matrix.name == 'macos-arm64'
        run: |
          packaging/bundle_macos.py
          mv "target/Stone Game.app" "$NAME"
          "$NAME/Stone Game.app/Contents/MacOS/stone-game" solve --piles 2,1,5,3 --json | grep '"margin":3'
          ditto -c -k --keepParent "$NAME" "dist/$NAME.zip"

      - if: matrix.name == 'html'
        run: packaging/build_html.py && cp target/stone-game.html dist

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: dist

  try-on-windows:
    needs: build
    runs-on: windows-latest
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: windows-x86_64
      - run: |
          7z e stone-game-windows-x86_64.zip
          ./stone-game.exe solve --piles 2,1,5,3 --json | grep '"margin":3'
      - uses: actions/checkout@v5
      - name: Built with Microsoft's tools, it needs no runtime of theirs either
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          cargo build --locked
          test "$(grep --count --ignore-case vcruntime140.dll target/debug/stone-game.exe)" = 0

  publish:
    if: github.ref_type == 'tag'
    needs: [build, try-on-windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
