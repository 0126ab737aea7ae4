about: Run a command when files change
syntax: posix
switches: -a -c -d -n -p -r -z
flags:
  -s: {operands: [script]}
# The word /_ stands for a file from its input.
unknown: uncatalogued
operands: [command]
examples:
  entr -r rm app.log: delete uncatalogued
