about: Evaluate an expression
syntax: text
stdin: none
operands: [text...]
examples:
  expr 1 + 2: reads
