about: Find a program and its manual
stdin: none
switches: --help --version -b -m -s -u -l -a -q
operands: [text...]
examples:
  whereis go: reads
