about: Format PHP in the Laravel style
in_project: true
flags_end_values: true
effects: [run-project-code]
tags: [format]
switches: --dirty --bail -v|--verbose -q|--quiet -p|--parallel
options: --preset --format
flags:
  --test: {operands: [read...]}
  --config: code
operands: [edit...]
default_operand: .
examples:
  vendor/bin/pint --test: run-project-code tag:format
  vendor/bin/pint --dirty: run-project-code write
