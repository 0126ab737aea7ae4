about: Reserve space for a file
effects: [write]
switches: --help --version -n|--keep-size -p|--punch-hole -z|--zero-range -d|--dig-holes -x|--posix
options: -l|--length -o|--offset
operands: [write]
examples:
  fallocate -l 1M big.bin: write write:big.bin
