about: Discard objects
syntax: cmdlet
options: -InputObject
examples:
  Get-Date | Out-Null: reads
