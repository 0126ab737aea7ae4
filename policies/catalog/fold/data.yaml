about: Wrap lines
syntax: coreutils
switches: --help --version -b|--bytes -s|--spaces
options: -w|--width
count: --width
operands: [read...]
examples:
  fold -sw 80 README.md: reads read:README.md
