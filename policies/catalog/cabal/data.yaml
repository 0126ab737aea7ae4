about: Build Haskell projects
aliases: [stack]
effects: [write, run-project-code]
touches: {".": write}
switches: --version
shared:
  switches: --help --fast --pedantic --enable-tests --dry-run
  options: -j|--jobs? -v|--verbose? --test-show-details
  flags:
    --ghc-options: code
subcommands:
  build: {aliases: [haddock, clean], tags: [build], operands: [name...]}
  test: {aliases: [bench], tags: [test], operands: [name...]}
  run: {operands: [rest]}
  install: {aliases: [update], effects: [install], operands: [package...]}
  upload: {effects: [remote-write], switches: --publish, operands: [read...]}
examples:
  cabal test all: write run-project-code tag:test
  stack build --ghc-options=-pgmF./x: write run-project-code hidden-code
