about: Run a command with other buffering
aliases: [gstdbuf]
syntax: posix
switches: --help --version
options: -i|--input -o|--output -e|--error
operands: [command]
output: {kind: inner, with: --input --output --error}
examples:
  stdbuf -oL ls: reads
