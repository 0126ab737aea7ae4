about: The Gleam toolchain
effects: [write, run-project-code]
touches: {".": write}
switches: -V|--version
shared:
  switches: -h|--help
  options: -t|--target
subcommands:
  build: {aliases: [check, clean], tags: [build], switches: --warnings-as-errors}
  test: {tags: [test]}
  format: {effects: [write], tags: [format], switches: --check, operands: [edit...]}
  run: {options: -m|--module, operands: [rest]}
  add: {aliases: [update, remove], effects: [write, install], switches: --dev, operands: [package...]}
  publish: {effects: [remote-write], switches: -y|--yes --replace}
examples:
  gleam test: write run-project-code tag:test
  gleam add gleam_json: write install
