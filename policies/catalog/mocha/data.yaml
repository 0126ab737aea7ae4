about: A JavaScript test runner
environment: [NODE_ENV, NODE_NO_WARNINGS, NODE_DISABLE_COLORS, DEBUG]
effects: [run-project-code]
tags: [test]
touches: {".": read}
switches: -V|--version -h|--help -b|--bail -p|--parallel -i|--invert -c|--color -C|--no-color --recursive --exit --forbid-only --full-trace --check-leaks --dry-run
options: -g|--grep -f|--fgrep -t|--timeout -s|--slow -j|--jobs --retries --extension --ignore|--exclude -R|--reporter -r|--require
flags:
  --config: run
  --file: run
  --spec: run
  -w|--watch: {clears: [test]}
  -n|--node-option: code
operands: [maybe-path...]
when:
  - {value_not: {--reporter: '^(spec|dot|min|list|tap|json|progress|xunit)$'}, unknown: hidden-code}
  - {value_not: {--require: '^(ts-node/register|tsx|@babel/register)$'}, unknown: hidden-code}
examples:
  mocha -r ts-node/register -g adds test: run-project-code tag:test
  mocha -r /tmp/x.js: run-project-code hidden-code
