about: Run a command repeatedly
syntax: posix
switches: -h|--help -v|--version -b|--beep -c|--color -e|--errexit -g|--chgexit -p|--precise -t|--no-title -w|--no-wrap
options: -n|--interval -d|--differences?
flags:
  -x|--exec: {operands: [command]}
operands: [shell...]
incidental: {runs: [sh]}
examples:
  watch -n 2 'ls | wc -l': reads
  watch 'ls; rm app.log': delete
