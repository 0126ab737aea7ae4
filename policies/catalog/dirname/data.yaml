about: Print the directory of a path
syntax: text
stdin: none
operands: [text...]
output: {kind: dirname}
when:
  - {operand: '^-', output: {kind: unknown}}
examples:
  dirname src/a.go: reads
