about: Check and upload Python distributions
credentials: {"": -p}
target: pip
switches: --version -h|--help
subcommands:
  check: {switches: --strict, operands: [read...]}
  upload:
    effects: [remote-write]
    switches: --skip-existing --verbose --non-interactive
    options: -u|--username -p|--password
    flags:
      -r|--repository|--repository-url: registry
    operands: [read...]
examples:
  twine check dist/a.whl: reads
  twine upload -r testpypi dist/a.whl: remote-write
