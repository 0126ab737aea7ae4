name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # The oracle runs Debian's programs, and its sandbox needs namespaces.
    container:
      image: golang:1.26-bookworm
      options: --privileged
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory '*'
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
