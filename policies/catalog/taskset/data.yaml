about: Run a command on some processors
syntax: posix
switches: --help --version -c|--cpu-list -a|--all-tasks
flags:
  -p|--pid: {effects: [system], operands: [text...]}
operands: [name, command]
examples:
  taskset -c 0 ls: reads
