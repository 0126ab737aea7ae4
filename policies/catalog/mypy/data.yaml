about: Type-check Python
environment: [PYTHONUNBUFFERED, PYTHONDONTWRITEBYTECODE, PYTHONHASHSEED, PYTHONUTF8, PYTHONIOENCODING, PYTHONFAULTHANDLER, PYTHONDEVMODE]
effects: [run-project-code]
tags: [lint]
touches: {".": read}
switches: >-
  -V|--version -h|--help -v|--verbose --strict --pretty --ignore-missing-imports --check-untyped-defs --disallow-untyped-defs --disallow-any-generics
  --no-implicit-optional --warn-unused-ignores --warn-return-any --warn-unreachable --show-error-codes --hide-error-codes --show-column-numbers
  --show-error-context --no-error-summary --no-color-output --no-incremental --explicit-package-bases --namespace-packages --non-interactive
options: -p|--package -m|--module --exclude --python-version --platform --follow-imports --enable-error-code --disable-error-code -O|--output
flags:
  --config-file: run
  --cache-dir: write
  --junit-xml: write
  --html-report: write
  --install-types: {effects: [install]}
  --python-executable: code
operands: [read...]
when:
  - {operand: '^@', unknown: uncatalogued}
examples:
  mypy --strict src: run-project-code tag:lint
  mypy --install-types: run-project-code install
