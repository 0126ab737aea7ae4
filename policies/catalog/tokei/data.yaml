about: Count lines of code
recursive: follow
switches: -V|--version -h|--help -f|--files -C|--compact --hidden --no-ignore -l|--languages
options: -e|--exclude -o|--output -s|--sort -t|--types|--type -c|--columns -n|--num-format
operands: [read...]
default_operand: .
examples:
  tokei -s code src: reads
