about: Test configuration files against Rego policies
effects: [run-project-code]
touches: {".": read}
switches: --version
shared:
  switches: -h|--help --no-color --trace --strict --all-namespaces --combine --fail-on-warn
  options: -n|--namespace -o|--output --parser
  flags:
    -p|--policy: run
    -d|--data: read
subcommands:
  test: {tags: [test], flags: {-u|--update: {value: package, effects: [install]}}, operands: [read...]}
  verify: {tags: [test]}
  parse: {tags: [lint], operands: [read...]}
  pull: {effects: [write, install], operands: [package...]}
  push: {effects: [remote-write], operands: [registry]}
examples:
  conftest test -p src data.json: run-project-code tag:test
  conftest parse data.json: run-project-code
