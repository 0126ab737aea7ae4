about: Remove columns from its input
switches: --help --version
operands: [text, text]
examples:
  colrm 1 8: reads
