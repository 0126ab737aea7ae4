about: Print its arguments
syntax: text
stdin: none
operands: [text...]
output: {kind: arguments}
examples:
  echo -n --anything /etc/passwd: reads
