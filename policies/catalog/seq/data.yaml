about: Print a sequence of numbers
syntax: text
stdin: none
operands: [text...]
examples:
  seq -w 1 10: reads
