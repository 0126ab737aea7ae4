about: Find misspellings in source code
tags: [lint]
recursive: follow
switches: -V|--version -h|--help -q|--quiet -v|--verbose --diff --files --isolated --force-exclude
options: --format --exclude --locale --color
flags:
  -w|--write-changes: {operands: [edit...]}
  -c|--config: read
operands: [read...]
default_operand: .
examples:
  typos --format brief: reads
  typos -w docs: write tag:lint
