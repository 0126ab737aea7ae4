about: Format PHP
in_project: true
flags_end_values: true
effects: [run-project-code]
touches: {".": read}
shared:
  switches: --diff -v|--verbose -q|--quiet --no-ansi
  options: --rules --allow-risky --using-cache --format
  flags:
    --config: run
subcommands:
  check: {tags: [format], operands: [read...]}
  fix: {tags: [format], flags: {--dry-run: {operands: [read...]}}, operands: [edit...], default_operand: .}
examples:
  vendor/bin/php-cs-fixer fix src: run-project-code write tag:format
