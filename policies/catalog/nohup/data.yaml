about: Run a command that survives a hangup
syntax: posix
switches: --help --version
operands: [command]
examples:
  nohup rm app.log: delete
