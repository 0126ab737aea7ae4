about: Group objects by a property
syntax: cmdlet
aliases: [group]
switches: -NoElement -AsHashTable|-AHT -AsString -CaseSensitive
options: -InputObject -Property -Culture
positional: -Property
examples:
  Get-ChildItem src | group Extension -NoElement: reads
