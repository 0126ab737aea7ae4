about: Run a project's git hooks
own_help: true
effects: [write, run-project-code]
touches: {".": write}
shared:
  switches: -h|--help -v|--verbose
subcommands:
  run:
    tags: [lint]
    switches: --all-files -f|--force --no-tty
    options: --command --job --tag
    flags:
      --file: edit
    operands: [name]
    when:
      - {first_operand_not: '^(pre-commit|pre-push|lint|test|check|format)$', clears: [lint]}
  validate: {aliases: [dump], effects: [run-project-code], tags: [lint]}
  version: {effects: [], touches: {}}
  install: {effects: [write, install], switches: -f|--force}
  uninstall: {effects: [delete], tags: [skips-hooks]}
examples:
  lefthook run pre-commit --all-files: write run-project-code tag:lint
  lefthook uninstall: write delete tag:skips-hooks
