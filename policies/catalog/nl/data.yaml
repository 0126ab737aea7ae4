about: Number lines
syntax: coreutils
switches: --help --version -p|--no-renumber
options: >-
  -b|--body-numbering -d|--section-delimiter -f|--footer-numbering -h|--header-numbering -i|--line-increment
  -l|--join-blank-lines -n|--number-format -s|--number-separator -v|--starting-line-number -w|--number-width
operands: [read...]
examples:
  nl -ba README.md: reads read:README.md
