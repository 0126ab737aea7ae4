about: Move files to the desktop's trash
aliases: [trash-put]
effects: [delete]
recursive: true
switches: --help --version -v|--verbose -f -r -F
operands: [delete...]
examples:
  trash app.log: delete delete:app.log
