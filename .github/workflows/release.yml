name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu that is not being retired, so that the binary runs on older systems too.
          - { os: ubuntu-24.04, name: linux-x86_64, binary: stone-game }
          - { os: windows-latest, name: windows-x86_64, binary: stone-game.exe }
          - { os: macos-latest, name: macos-arm64, binary: stone-game }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      NAME: stone-game-${{ matrix.name }}
      BINARY: target/release/${{ matrix.binary }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: cargo build --release --locked
      - name: Solve a row
        run: '"$BINARY" solve --piles 2,1,5,3 --json | grep ''"margin":3'''
      - name: Pack
        run: |
          mkdir dist "$NAME"
          cp "$BINARY" README.md LICENSE "$NAME"
          python packaging/licences.py > "$NAME/third-party-licences.txt"
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$NAME.zip" "$NAME"; else tar czf "dist/$NAME.tar.gz" "$NAME"; fi
      - if: runner.os == 'Linux'
        run: packaging/build-deb && cp target/*.deb dist
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: dist

  html:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: packaging/build_html.py
      - uses: actions/upload-artifact@v6
        with:
          name: html
          path: target/stone-game.html

  publish:
    if: github.ref_type == 'tag'
    needs: [build, html]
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
