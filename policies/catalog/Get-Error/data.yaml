about: Describe the latest errors
syntax: cmdlet
aliases: [gerr]
returns: code
options: -InputObject -Newest|-Last
positional: -InputObject
examples:
  Get-Error -Newest 1: reads
