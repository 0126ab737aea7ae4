about: Print prime factors
switches: --help --version
operands: [text...]
examples:
  factor 12: reads
