about: Translate or delete characters
aliases: [gtr]
syntax: text
operands: [text...]
examples:
  tr -d '\n': reads
  tr -_ +/: reads
