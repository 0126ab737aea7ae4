about: The Zig toolchain
switches: -h|--help
subcommands:
  version: {}
  env: {}
  targets: {}
  ast-check: {operands: [read]}
  fmt: {tags: [format], flags: {--check: {operands: [read...]}}, operands: [edit...]}
  build:
    effects: [write, run-project-code]
    tags: [task]
    touches: {".": write}
    switches: --verbose
    options: --summary --release? -j -D
    flags:
      -p|--prefix: write
    operands: [task...]
    when:
      - {max_operands: 0, tags: [build], clears: [task]}
      - {value_not: {-D: '^[\w-]+(=[\w.-]+)?$'}, unknown: uncatalogued}
  test: {effects: [write, run-project-code], tags: [test], switches: -lc, options: -O --test-filter, flags: {--test-cmd: code}, operands: [run]}
  run: {options: -O, operands: [run, rest], tags: [launch]}
  fetch: {effects: [install], options: "--save?", operands: [package]}
examples:
  zig fmt --check src: reads
  zig build test -Doptimize=Debug: write run-project-code tag:task
