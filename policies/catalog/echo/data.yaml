about: Print its arguments
syntax: text
stdin: none
operands: [text...]
examples:
  echo -n --anything /etc/passwd: reads
