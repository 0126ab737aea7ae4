about: The OCaml build system
effects: [write, run-project-code]
touches: {".": write}
switches: --version
shared:
  switches: --help --release --verbose -f|--force --auto-promote
  options: --profile --display -j
subcommands:
  # An alias other than these runs whatever the project has put behind it.
  build: {tags: [build], operands: [maybe-path...], when: [{operand_not: '^([^@(]|@+(all|check|default|doc|fmt|runtest)$)', clears: [build]}]}
  test: {aliases: [runtest], tags: [test], operands: [maybe-path...]}
  fmt: {tags: [format]}
  clean: {tags: [build]}
  exec: {operands: [name, rest]}
  install: {effects: [run-project-code, install], flags: {--prefix: write}, operands: [name...]}
examples:
  dune runtest: write run-project-code tag:test
