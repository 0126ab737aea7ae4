about: Read all input, then write it to a file
tags: [files]
switches: -a
operands: [write]
incidental: {writes: [/tmp/sponge.*]}
examples:
  sponge out.txt: write write:out.txt
