about: A calculator
switches: --help --version -l|--mathlib -q|--quiet -s|--standard -w|--warn
operands: [read...]
examples:
  bc -l: reads
