about: Remove one file
effects: [delete]
tags: [files]
switches: --help --version
operands: [delete]
examples:
  unlink app.log: delete delete:app.log
