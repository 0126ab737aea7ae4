about: Print a file's size, times and mode
aliases: [gstat]
literal_paths: true
stdin: none
# BSD's -f and -t take a format and GNU's none; as switches, the next word is still checked.
switches: --help --version -L|--dereference -f|--file-system -t|--terse -F -l -n -q -r -s -x
options: -c|--format --printf
operands: [stat...]
examples:
  stat -c %s README.md: reads stat:README.md
  stat -f %z .env: reads
