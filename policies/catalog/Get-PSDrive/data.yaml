about: List the drives
syntax: cmdlet
aliases: [gdr]
options: -Name -LiteralName -Scope -PSProvider
positional: -Name
examples:
  Get-PSDrive -PSProvider FileSystem: reads
