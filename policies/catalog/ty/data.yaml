about: Type-check Python
switches: -V|--version -h|--help
subcommands:
  check:
    effects: [run-project-code]
    tags: [lint]
    touches: {".": read}
    switches: -q|--quiet -v|--verbose --error-on-warning --exit-zero
    options: --error --warn --ignore --exclude --output-format --python-version --python-platform --color
    flags:
      --project: read
      --python: read
      --config-file: read
    operands: [read...]
  version: {}
examples:
  ty check src: run-project-code tag:lint
