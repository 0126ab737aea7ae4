about: Flush writes to disk
stdin: none
switches: --help --version -d|--data -f|--file-system
operands: [stat...]
examples:
  sync: reads
