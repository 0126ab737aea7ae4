about: Print its arguments in a format
syntax: posix
stdin: none
flags:
  -v: code
operands: [text...]
when:
  # %n assigns to the variable that its argument names.
  - {first_operand: '%[^a-zA-Z%]*[hlLjzt]*n', unknown: hidden-code}
examples:
  printf '%s\n' a -b: reads
  printf -v x %s 1: unresolved
  printf %n PATH: hidden-code unresolved
