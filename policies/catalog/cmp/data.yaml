about: Compare two files byte by byte
syntax: coreutils
switches: --help --version -b|--print-bytes -l|--verbose -s|--silent|--quiet
options: -i|--ignore-initial -n|--bytes
operands: [read, read, text, text]
when:
  - {with: --silent, tags: [shows-no-content]}
examples:
  cmp -s src/a.go src/b.go: reads read:src/b.go
