about: Read all input, then write it to a file
tags: [files]
switches: -a
operands: [write]
examples:
  sponge out.txt: write write:out.txt
