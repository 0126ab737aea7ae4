about: Show and change network interfaces
syntax: posix
stdin: none
switches: -a -l -s -u -v -L -m
operands: [text...]
when:
  - {min_operands: 2, effects: [system]}
examples:
  ifconfig en0: reads
  ifconfig en0 down: system
