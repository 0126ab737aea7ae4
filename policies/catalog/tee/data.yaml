about: Copy its input to files
syntax: coreutils
tags: [files, copies-input]
switches: --help --version -a|--append -i|--ignore-interrupts -p
options: --output-error?
operands: [write...]
examples:
  tee -a out.txt: write write:out.txt tag:files
  tee: reads
