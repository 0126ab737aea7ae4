about: Join lines side by side
syntax: coreutils
switches: --help --version -s|--serial -z|--zero-terminated
options: -d|--delimiters
operands: [read...]
examples:
  paste -sd, app.log: reads read:app.log
