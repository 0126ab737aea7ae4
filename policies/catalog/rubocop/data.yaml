about: Lint and format Ruby
aliases: [standardrb]
flags_end_values: true
in_project: true
effects: [run-project-code]
tags: [lint]
touches: {".": read}
switches: -l|--lint -P|--parallel -D|--display-cop-names -S|--display-style-guide -F|--fail-fast --force-exclusion --no-color -L|--list-target-files
options: --only --except --fail-level -C|--cache -f|--format
flags:
  # Even these load the project's code.
  -v|--version: {}
  -h|--help: {}
  -a|--autocorrect|--auto-correct|--fix: {effects: [write], operands: [edit...]}
  -A|--autocorrect-all: {effects: [write], operands: [edit...]}
  -x|--fix-layout: {effects: [write], operands: [edit...]}
  -c|--config: run
  -o|--out: write
  -r|--require: code
  --plugin: code
operands: [read...]
when:
  - {value_not: {--format: '^[a-z]+$'}, unknown: hidden-code}
examples:
  rubocop --format simple src: run-project-code tag:lint
  rubocop -A src: run-project-code write write:src
