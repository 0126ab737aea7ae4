about: List aliases
syntax: cmdlet
aliases: [gal]
returns: code
options: -Name -Exclude -Scope -Definition
positional: -Name
examples:
  Get-Alias gci: reads
