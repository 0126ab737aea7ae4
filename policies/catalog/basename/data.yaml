about: Print the last part of a path
syntax: coreutils
stdin: none
switches: --help --version -a|--multiple -z|--zero
options: -s|--suffix
operands: [text...]
output: {kind: basename}
examples:
  basename src/a.go .go: reads
