about: A Ruby test runner
in_project: true
flags_end_values: true
environment: [RAILS_ENV, RACK_ENV, COVERAGE]
effects: [run-project-code]
tags: [test]
touches: {".": read}
switches: -b|--backtrace -w|--warnings -n|--next-failure --only-failures --dry-run --color --no-color --no-profile
options: -e|--example -E|--example-matches -t|--tag -f|--format --seed --order --fail-fast? -p|--profile? --bisect? -r|--require
flags:
  -v|--version: {}
  -h|--help: {}
  -o|--out: write
  -I: run
  -O|--options: run
operands: [maybe-path...]
when:
  - {value_not: {--format: '^(p|progress|d|doc|documentation|j|json|h|html|f|failures)$'}, unknown: hidden-code}
  - {value_not: {--require: '^(spec|rails)_helper$'}, unknown: hidden-code}
examples:
  rspec spec/a_spec.rb:12 -fd --fail-fast: run-project-code tag:test
  rspec -r /tmp/x.rb: run-project-code hidden-code
