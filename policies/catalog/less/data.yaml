about: Page through text
switches: --help -V|--version -R -r -S -N -n -F -X -i -I -M -m -s -e -E -K
flags:
  -o|--log-file: write
  -O|--LOG-FILE: write
operands: [read...]
when:
  # +command may start a shell.
  - {operand: '^\+', unknown: hidden-code}
examples:
  less -R README.md: reads read:README.md
  less '+!date' README.md: hidden-code
