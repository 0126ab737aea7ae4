about: Say what a name would run
syntax: posix
stdin: none
switches: -a -f -p -P -t -w
operands: [text...]
examples:
  type -a go: reads
