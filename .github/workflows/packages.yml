name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
      - run: scripts/build
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist

  command:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, command: kocka }
          - { system: macos-latest, command: kocka }
          - { system: windows-latest, command: kocka.exe }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    env:
      KOCKA_COMMAND: target/release/${{ matrix.command }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: dist
      - run: rustup update stable --no-self-update && rustup default stable
      - run: cargo build --release --locked
      - name: Solve a sample
        run: test "$(echo A 6 1 | "$KOCKA_COMMAND" solve)" = 14
      - run: scripts/package --built
      - uses: actions/upload-artifact@v7
        with:
          name: kocka-${{ matrix.system }}
          path: packages
