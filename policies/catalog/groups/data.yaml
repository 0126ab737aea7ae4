about: Print a user's groups
stdin: none
switches: --help --version
operands: [text...]
examples:
  groups dev: reads
