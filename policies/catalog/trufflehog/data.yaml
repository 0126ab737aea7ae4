about: Find credentials in code. It prints them, and tries them against their services
effects: [remote-read]
switches: --version
shared:
  switches: -h|--help -j|--json --only-verified --no-verification --fail --no-update
  options: --results --concurrency
  flags:
    --config: code
subcommands:
  git: {unknown: uncatalogued, options: --branch --since-commit --max-depth, operands: [url]}
  filesystem: {unknown: uncatalogued, recursive: true, operands: [read...]}
  github: {unknown: uncatalogued, options: --org --repo}
examples:
  trufflehog filesystem src --no-verification: remote-read uncatalogued
