about: Run a command, and show its output only if it fails
syntax: posix
switches: -v -e
operands: [command]
examples:
  chronic ls: reads
