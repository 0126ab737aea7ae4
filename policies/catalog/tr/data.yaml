about: Translate or delete characters
aliases: [gtr]
syntax: posix
switches: --help --version -c|-C|--complement -d|--delete -s|--squeeze-repeats -t|--truncate-set1 -u
operands: [text, text]
examples:
  tr -d '\n': reads
  tr / -: reads
