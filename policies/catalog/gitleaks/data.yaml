about: Find credentials in code
effects: [run-project-code]
touches: {".": read}
switches: --version
shared:
  switches: -h|--help --no-banner --no-color --no-git --staged --pre-commit -v|--verbose
  options: --redact? -l|--log-level -f|--report-format --exit-code
  flags:
    -s|--source: read
    -c|--config: read
    -b|--baseline-path: read
    -r|--report-path: write
    --log-opts: code
when:
  # A report or a verbose run holds the credentials that were found.
  - {with: --verbose --report-path, without: --redact, unknown: uncatalogued}
  - {value_not: {--redact: '^100$'}, unknown: uncatalogued}
subcommands:
  detect: {aliases: [protect], tags: [lint]}
  git: {aliases: [dir], tags: [lint], operands: [read]}
  version: {effects: [], touches: {}}
examples:
  gitleaks detect --redact -v: run-project-code tag:lint
  gitleaks dir -v .: run-project-code uncatalogued
