about: Print or set the mode of new files
syntax: posix
stdin: none
switches: -S -p
operands: [text]
examples:
  umask 077: reads
