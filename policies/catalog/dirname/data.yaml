about: Print the directory of a path
syntax: coreutils
stdin: none
switches: --help --version -z|--zero
operands: [text...]
output: {kind: dirname}
examples:
  dirname src/a.go: reads
