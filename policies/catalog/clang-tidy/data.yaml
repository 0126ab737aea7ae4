about: Lint C and C++
syntax: single-dash
effects: [run-project-code]
tags: [lint]
touches: {".": read}
switches: --version --help --quiet --list-checks --dump-config --system-headers --use-color
options: --checks --header-filter --warnings-as-errors --format-style
flags:
  -p: read
  --config-file: run
  --fix|--fix-errors: {effects: [write], operands: [edit...]}
  --export-fixes: write
  --load: code
  --extra-arg: code
operands: [read...]
when:
  - {operand: '^[-@]', unknown: uncatalogued}
examples:
  clang-tidy -p build src/a.c: run-project-code tag:lint
  clang-tidy --load x.so src/a.c: run-project-code hidden-code
