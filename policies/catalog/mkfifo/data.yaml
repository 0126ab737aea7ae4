about: Make named pipes
syntax: coreutils
effects: [write]
switches: --help --version
options: -m|--mode
operands: [write...]
examples:
  mkfifo pipe: write write:pipe
