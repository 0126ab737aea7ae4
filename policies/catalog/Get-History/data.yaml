about: List the commands of this session
syntax: cmdlet
aliases: [ghy, h, history]
options: -Id -Count
positional: -Id -Count
examples:
  Get-History -Count 5: reads
