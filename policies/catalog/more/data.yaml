about: Page through text
switches: --help --version -d -f -s -u
operands: [read...]
when:
  - {operand: '^\+', unknown: hidden-code}
examples:
  more README.md: reads read:README.md
