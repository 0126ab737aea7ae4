about: Change the owners of files
aliases: [chgrp]
syntax: coreutils
effects: [write]
switches: --help --version -c|--changes -f|--silent|--quiet -v|--verbose -h|--no-dereference -P --preserve-root --no-preserve-root
flags:
  -R|--recursive: {recursive: true}
  --reference: {value: stat, operands: [write...]}
operands: [text, write...]
examples:
  chown -R dev:dev src: write write:src
