about: Print a limit or setting of the system
stdin: none
switches: -a --help --version
operands: [text, stat]
examples:
  getconf _NPROCESSORS_ONLN: reads
  getconf NAME_MAX src: reads stat:src
