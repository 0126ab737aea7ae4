about: Shrink or extend files
syntax: coreutils
effects: [write]
tags: [files]
switches: --help --version -c|--no-create -o|--io-blocks
options: -s|--size
flags:
  -r|--reference: stat
operands: [write...]
examples:
  truncate -s 0 app.log: write write:app.log
