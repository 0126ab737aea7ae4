about: Compare two sorted files
syntax: coreutils
switches: --help --version -1 -2 -3 -i --check-order --nocheck-order --total -z|--zero-terminated
options: --output-delimiter
operands: [read...]
examples:
  comm -23 README.md app.log: reads read:app.log
