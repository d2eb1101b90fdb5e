name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
      # The runner's Chrome is the one that matches its chromedriver.
      - run: KOCKA_CHROMIUM=$(command -v google-chrome) scripts/test --firefox
      - run: scripts/lint
