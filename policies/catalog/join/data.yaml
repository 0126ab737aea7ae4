about: Join two files on a field
syntax: coreutils
switches: --help --version -i|--ignore-case --check-order --nocheck-order --header -z|--zero-terminated
options: -a -e -j -o -t -v -1 -2
operands: [read...]
examples:
  join -t, -1 2 README.md app.log: reads read:app.log
