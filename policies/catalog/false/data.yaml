about: Fail
syntax: text
stdin: none
operands: [text...]
examples:
  false anything: reads
