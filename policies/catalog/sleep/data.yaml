about: Wait
syntax: text
stdin: none
operands: [text...]
examples:
  sleep 0.5: reads
