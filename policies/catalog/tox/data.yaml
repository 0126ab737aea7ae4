about: Run Python test environments
environment: [PYTHONUNBUFFERED, PYTHONDONTWRITEBYTECODE, PYTHONHASHSEED, PYTHONUTF8, PYTHONIOENCODING, PYTHONFAULTHANDLER, PYTHONDEVMODE]
effects: [write, run-project-code]
tags: [test]
touches: {".": write}
shared:
  switches: -q|--quiet -v|--verbose -r|--recreate --notest --skip-pkg-install
  options: -e -p|--parallel?
  flags:
    # Even these load the project's code.
    --version: {}
    -c|--conf: run
    --workdir: write
    -x|--override: code
when:
  # An environment can do anything, such as publish, so only the customary ones count as tests.
  - {value_not: {-e: '^((py(py)?[\d.]*|3\.\d+|tests?|unit|lint|style|type|typing|mypy|ruff|flake8|format|fmt|check|cov|coverage|docs)(,|$))+$'}, clears: [test]}
subcommands:
  run: {aliases: [r, run-parallel, p], tags: [test]}
  list: {aliases: [l], tags: [test]}
examples:
  tox -e py312,lint: write run-project-code tag:test
  tox -x testenv.commands=x: write run-project-code hidden-code
