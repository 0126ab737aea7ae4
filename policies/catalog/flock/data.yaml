about: Run a command while holding a lock
syntax: posix
switches: --help --version -s|--shared -x|-e|--exclusive -u|--unlock -n|--nonblock -o|--close -F|--no-fork
options: -w|--timeout -E|--conflict-exit-code
operands: [write, command]
when:
  # After the file, -c hands the next word to a shell.
  - {operand: '^(-c|--command)$', unknown: hidden-code}
examples:
  flock -n lock rm app.log: write delete write:lock
