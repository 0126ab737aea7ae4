about: Clear the terminal
stdin: none
switches: -V -x
examples:
  clear: reads
