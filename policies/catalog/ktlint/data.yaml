about: Lint and format Kotlin
effects: [run-project-code]
tags: [lint]
touches: {".": read}
switches: -v|--version -h|--help --relative --color
options: -l|--log-level --limit
flags:
  -F|--format: {effects: [write], operands: [edit...]}
  -R|--ruleset: code
  --reporter: code
operands: [read...]
when:
  - {first_operand: '^install', effects: [install]}
examples:
  ktlint -F src: run-project-code write tag:lint
