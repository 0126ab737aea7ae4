about: Print its arguments in a format
syntax: posix
dash_operands: true
stdin: none
flags:
  -v: code
operands: [text...]
output: {kind: formatted}
when:
  # %n assigns to the variable that its argument names.
  - {first_operand: '%([^a-zA-Z%]*[^a-zA-Z%\\])?[hlLjzt]*n', unknown: hidden-code}
examples:
  printf '%s\n' a -b: reads
  printf '%d%%\n' 5: reads
  printf %5ln PATH: hidden-code unresolved
  printf -v x %s 1: hidden-code unresolved
  printf %n PATH: hidden-code unresolved
