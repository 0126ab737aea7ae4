about: Find a program on the PATH
aliases: [whence, where]
stdin: none
switches: --help --version -a|--all -s -p
operands: [text...]
examples:
  which -a go node: reads
