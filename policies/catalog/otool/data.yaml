about: Describe Mach-O files (macOS)
switches: -L -l -h -f -D -t -v -V -d -o -r -I -X --version
operands: [read...]
when:
  - {operand: '^@', unknown: hidden-code}
examples:
  otool -L app: reads read:app
