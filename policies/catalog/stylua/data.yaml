about: Format Lua
tags: [format]
recursive: true
switches: -V|--version -h|--help -v|--verbose --verify -s|--search-parent-directories
options: --indent-type --indent-width --column-width --quote-style --color --output-format -g|--glob
# A glob can pick files of any kind.
unsafe_spellings: -g --glob
flags:
  -c|--check: {operands: [read...]}
  -f|--config-path: read
operands: [edit...]
examples:
  stylua --check src: reads
  stylua src: write tag:format
