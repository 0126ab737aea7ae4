about: Read all input, then write it to a file
literal_paths: true
tags: [files]
switches: -a
operands: [write]
incidental: {writes: [/tmp/sponge.*]}
examples:
  sponge out.txt: write write:out.txt
