about: Lint Swift
effects: [run-project-code]
tags: [lint]
touches: {".": read}
switches: --version
shared:
  switches: -h|--help --strict --quiet --lenient --no-cache
  options: --reporter
  flags:
    --fix|--autocorrect: {effects: [write], operands: [edit...]}
    --config: read
    --output: write
operands: [read...]
subcommands:
  lint: {tags: [lint], operands: [read...]}
  version: {effects: []}
examples:
  swiftlint lint --strict: run-project-code tag:lint
  swiftlint --fix src: run-project-code write
