about: A stricter gofmt
syntax: single-dash
literal_paths: true
tags: [format]
recursive: true
switches: -l -d -e -extra --version -h|--help
options: -lang -modpath
flags:
  -w: {operands: [edit...]}
operands: [read...]
examples:
  gofumpt -l .: reads
  gofumpt -w src/a.go: write tag:format
