about: Make a unique identifier
syntax: cmdlet
switches: -Empty
options: -InputObject
positional: -InputObject
examples:
  New-Guid: reads
