about: List the providers
syntax: cmdlet
returns: code
options: -PSProvider
positional: -PSProvider
examples:
  Get-PSProvider: reads
