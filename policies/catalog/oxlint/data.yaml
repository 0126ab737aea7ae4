about: Lint JavaScript
effects: [run-project-code]
tags: [lint]
touches: {".": read}
switches: -V|--version -h|--help --quiet --silent --deny-warnings --type-aware --no-ignore --rules --import-plugin --react-plugin --jest-plugin --vitest-plugin --jsx-a11y-plugin --nextjs-plugin --promise-plugin --node-plugin --vue-plugin --type-check --report-unused-disable-directives --no-error-on-unmatched-pattern
options: -A|--allow -W|--warn -D|--deny -f|--format --max-warnings --ignore-pattern --threads
flags:
  --fix|--fix-suggestions|--fix-dangerously: {effects: [write], operands: [edit...]}
  -c|--config: run
  --tsconfig: read
  --ignore-path: read
operands: [read...]
examples:
  oxlint -D correctness src: run-project-code tag:lint
  oxlint --fix src: run-project-code write
