name: Soak

on:
  schedule:
    - cron: "17 3 * * 1,4"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  list:
    runs-on: ubuntu-latest
    outputs:
      parts: ${{ steps.list.outputs.parts }}
    steps:
      - uses: actions/checkout@v4
      - id: list
        working-directory: .ci/soak.d
        run: echo "parts=$(jq -cn '$ARGS.positional' --args -- *)" >>"$GITHUB_OUTPUT"

  soak:
    needs: list
    strategy:
      fail-fast: false
      matrix:
        part: ${{ fromJSON(needs.list.outputs.parts) }}
    runs-on: ubuntu-latest
    timeout-minutes: 120
    # Verification runs Debian's programs, and its sandbox needs namespaces.
    container:
      image: golang:1.26-bookworm
      options: --privileged
    steps:
      - uses: actions/checkout@v4
        with:
          # The benchmark builds an earlier commit.
          fetch-depth: 0
      - run: git config --global --add safe.directory '*'
      - uses: mamba-org/setup-micromamba@v2
      - run: make soak
        env:
          PARTS: ${{ matrix.part }}
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: fuzz-inputs-${{ matrix.part }}
          path: "**/testdata/fuzz/"
          if-no-files-found: ignore
