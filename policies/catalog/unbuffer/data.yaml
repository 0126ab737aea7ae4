about: Run a command on a pseudo-terminal
syntax: posix
switches: -p
operands: [command]
examples:
  unbuffer rm app.log: delete
