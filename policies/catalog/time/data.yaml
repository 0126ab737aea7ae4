about: Time a command
aliases: [gtime]
syntax: posix
switches: --help --version -p|--portability -v|--verbose -l -h -q|--quiet -a|--append
options: -f|--format
flags:
  -o|--output: write
operands: [command]
examples:
  /usr/bin/time -v ls: reads
  /usr/bin/time -o out.txt ls: write write:out.txt
