about: Run a command as another user
syntax: posix
effects: [privilege]
switches: -n -L
options: -u -a
flags:
  -s: {stdin: script}
  -C: read
operands: [command]
examples:
  doas -u root rm app.log: privilege delete
