name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-24.04
    # Debian, as Ubuntu has Chromium only as a snap.
    container:
      image: node:22-bookworm
      options: --init --shm-size 2g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/install
      - run: make lint
      - run: make test

  compose:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: .ci/compose
      - if: failure()
        run: docker compose --project-name ostrov-check logs
