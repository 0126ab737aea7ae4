about: Reflow paragraphs
syntax: coreutils
switches: --help --version -c|--crown-margin -s|--split-only -u|--uniform-spacing
options: -w|--width --goal --prefix
count: --width
operands: [read...]
examples:
  fmt -w 72 README.md: reads read:README.md
