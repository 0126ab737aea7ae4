about: Run a command at another priority
syntax: posix
switches: --help --version
options: -n|--adjustment
count: --adjustment
operands: [command]
output: {kind: inner, with: --adjustment}
examples:
  nice -n 10 ls: reads
  nice rm app.log: delete
