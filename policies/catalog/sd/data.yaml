about: Find and replace, in place
literal_paths: true
tags: [files]
switches: -h|--help -V|--version -F|--fixed-strings
options: -f|--flags
flags:
  -p|--preview: {operands: [text, text, read...]}
operands: [text, text, edit...]
examples:
  sd old new README.md: write write:README.md
  sd -p old new README.md: reads
