about: Print the last part of a path
syntax: text
stdin: none
operands: [text...]
output: {kind: basename}
when:
  - {operand: '^-', output: {kind: unknown}}
examples:
  basename src/a.go .go: reads
  basename "$anything": reads
