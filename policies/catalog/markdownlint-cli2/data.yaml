about: Lint Markdown
flags_end_values: true
effects: [run-project-code]
tags: [lint]
touches: {".": read}
switches: --help --no-globs
flags:
  --fix: {effects: [write], operands: [edit...]}
  --config: run
operands: [read...]
when:
  # A leading colon marks a literal path, which would not be seen as one.
  - {operand: '^:', unknown: uncatalogued}
examples:
  markdownlint-cli2 README.md: run-project-code tag:lint
  markdownlint-cli2 --fix README.md: run-project-code write write:README.md
