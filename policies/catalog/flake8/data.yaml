about: Lint Python
aliases: [pycodestyle, pyflakes]
effects: [run-project-code]
tags: [lint]
touches: {".": read}
switches: -q|--quiet -v|--verbose --count --statistics --show-source --exit-zero --isolated
options: --select --ignore --extend-select --extend-ignore --exclude --extend-exclude --per-file-ignores --max-line-length --max-complexity --format -j|--jobs
flags:
  # Even these load the project's code.
  --version: {}
  -h|--help: {}
  --config|--append-config: run
  --output-file: write
operands: [read...]
examples:
  flake8 --max-line-length 100 src: run-project-code tag:lint
