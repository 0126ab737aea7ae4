about: Create a Python virtual environment
effects: [write, install]
switches: --version -h|--help -q|--quiet --system-site-packages
flags:
  -p|--python: code
  --clear: {operands: [delete], recursive: true}
operands: [write]
examples:
  virtualenv .venv: write install write:.venv
