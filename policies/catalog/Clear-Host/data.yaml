about: Clear the screen
syntax: cmdlet
aliases: [cls]
windows_aliases: [clear]
incidental: {runs: [clear]}
examples:
  cls: reads
