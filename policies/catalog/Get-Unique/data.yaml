about: Drop repeated neighbours
syntax: cmdlet
aliases: [gu]
returns: input
switches: -AsString -OnType -CaseInsensitive
options: -InputObject
examples:
  Get-Content app.log | Get-Unique: reads
