about: Run a command with a time limit
aliases: [gtimeout]
syntax: posix
switches: --help --version -p|--preserve-status -f|--foreground -v|--verbose
options: -k|--kill-after -s|--signal
operands: [name, command]
output: {kind: inner, with: --kill-after --signal}
examples:
  timeout 5 ls: reads
  timeout -k 1 5 rm app.log: delete
