about: Run a command at another I/O priority
syntax: posix
switches: --help --version -t|--ignore
options: -c|--class -n|--classdata
flags:
  -p|--pid: {value: text, effects: [system], operands: [text...]}
operands: [command]
examples:
  ionice -c3 ls: reads
  ionice -c3 -p 1: system
