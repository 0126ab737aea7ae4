about: Succeed
syntax: text
stdin: none
operands: [text...]
examples:
  true anything: reads
