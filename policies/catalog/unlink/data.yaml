about: Remove one file
literal_paths: true
effects: [delete]
tags: [files]
switches: --help --version
operands: [delete]
examples:
  unlink app.log: delete delete:app.log
