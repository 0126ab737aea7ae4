about: Pick a number or an item at random
syntax: cmdlet
switches: -Shuffle
options: -SetSeed -Maximum -Minimum -InputObject -Count
positional: -Maximum
examples:
  Get-Random -Maximum 10: reads
