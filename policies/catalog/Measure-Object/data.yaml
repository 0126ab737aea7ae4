about: Count objects, lines or words, or add up a property
syntax: cmdlet
aliases: [measure]
switches: -StandardDeviation -Sum -AllStats -Average -Maximum -Minimum -Line -Word -Character -IgnoreWhiteSpace
options: -InputObject
flags:
  -Property: block
positional: -Property
examples:
  Get-Content README.md | measure -Line: reads
