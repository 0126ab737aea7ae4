about: Keep a Mac awake while a command runs
syntax: posix
switches: -d -i -m -s -u
options: -t -w
operands: [command]
examples:
  caffeinate -i ls: reads
