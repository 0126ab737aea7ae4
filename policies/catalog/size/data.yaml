about: Print the sizes of an object file's sections
switches: -A -B -G -d -o -x -m -t|--totals --help -V|--version
options: --format --radix
operands: [read...]
default_operand: a.out
when:
  - {operand: '^@', unknown: hidden-code}
examples:
  size -A app: reads read:app
