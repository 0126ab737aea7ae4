about: Run a command in a new session
syntax: posix
switches: --help --version -c|--ctty -f|--fork -w|--wait
operands: [command]
examples:
  setsid -w rm app.log: delete
