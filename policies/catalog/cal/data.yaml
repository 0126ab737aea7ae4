about: Print a calendar
aliases: [ncal]
stdin: none
switches: --help --version -3 -y -j -h
options: -m -A -B
operands: [text, text]
examples:
  cal 12 2026: reads
