about: A Python project manager
target: pip
environment: [PYTHONUNBUFFERED, PYTHONDONTWRITEBYTECODE, PYTHONHASHSEED, PYTHONUTF8, PYTHONIOENCODING, PYTHONFAULTHANDLER, PYTHONDEVMODE]
effects: [run-project-code]
touches: {".": read}
switches: --version -v|--verbose -q|--quiet
options: -e|--env
shared:
  switches: -h|--help
subcommands:
  run:
    syntax: posix
    operands: [name, rest]
    when:
      # It fills in fields such as {home}.
      - {operand: '\{', unknown: uncatalogued}
      # A prefix before a colon names an environment, and says nothing of what is run there.
      - {first_operand: '^[\w-]+$', operands: [task, rest], tags: [task]}
      - {first_operand: '^(python3?|pytest|ruff|mypy|black|coverage)$', operands: [command], tags: [runner], clears: [task]}
  test: {tags: [test], switches: -a|--all -c|--cover -p|--parallel -r|--randomize, options: -k, operands: [maybe-path...]}
  fmt: {effects: [write, run-project-code], tags: [format], switches: --check -l|--linter -f|--formatter, operands: [edit...]}
  build: {effects: [write, run-project-code], tags: [build], options: -t|--target, operands: [write]}
  version: {tags: [lint], operands: [name], when: [{min_operands: 1, effects: [write], clears: [lint]}]}
  publish: {effects: [run-project-code, remote-write], flags: {-r|--repo: registry}, operands: [read...]}
examples:
  hatch test --cover: run-project-code tag:test
  hatch run lint: run-project-code tag:task
  hatch publish: run-project-code remote-write
