about: Print or set the mode of new files
syntax: posix
stdin: none
switches: -S -p
operands: [text]
examples:
  umask: reads
  umask 077: unresolved
