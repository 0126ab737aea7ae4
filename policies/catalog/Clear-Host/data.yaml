about: Clear the screen
syntax: cmdlet
aliases: [cls]
windows_aliases: [clear]
examples:
  cls: reads
