about: Find security problems in Python
effects: [run-project-code]
tags: [lint]
touches: {".": read}
switches: --version -h|--help -r|--recursive -q|--quiet -v|--verbose -l|--level -i|--confidence --exit-zero
options: -f|--format -s|--skip -t|--tests -x|--exclude --severity-level --confidence-level
flags:
  -c|--configfile: read
  -b|--baseline: read
  -o|--output: write
operands: [read...]
examples:
  bandit -r -ll src: run-project-code tag:lint
