about: Count lines of code
recursive: follow
switches: --version -h|--help --by-file --no-cocomo -c|--no-complexity -w|--wide -d|--no-duplicates --no-gen --ci
options: -f|--format -s|--sort -i|--include-ext -x|--exclude-ext --exclude-dir -M|--not-match
flags:
  -o|--output: write
operands: [read...]
default_operand: .
examples:
  scc --by-file src: reads
