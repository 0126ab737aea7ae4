about: Print lines in reverse order
syntax: coreutils
switches: --help --version -b|--before -r|--regex
options: -s|--separator
operands: [read...]
output: {kind: lines}
# It spools a pipe before it can read backwards.
incidental: {writes: [/tmp/tac*]}
examples:
  tac app.log: reads read:app.log
