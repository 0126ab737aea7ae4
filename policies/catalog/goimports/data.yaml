about: Format Go source and fix its imports
syntax: single-dash
literal_paths: true
tags: [format]
recursive: true
switches: -l -d -e -v -format-only -h|--help
options: -local
flags:
  -w: {operands: [edit...]}
  -srcdir: read
  -cpuprofile: write
  -memprofile: write
operands: [read...]
examples:
  goimports -l src: reads
  goimports -local example.com -w src/a.go: write tag:format
