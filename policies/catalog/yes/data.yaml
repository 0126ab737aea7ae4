about: Repeat a line
syntax: text
stdin: none
operands: [text...]
examples:
  yes n: reads
