about: Turn JSON text into objects
syntax: cmdlet
switches: -AsHashtable -NoEnumerate
options: -InputObject -Depth -DateKind
positional: -InputObject
examples:
  Get-Content data.json -Raw | ConvertFrom-Json: reads
