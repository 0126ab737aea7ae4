about: Show objects as lists of properties
syntax: cmdlet
aliases: [fl]
switches: -ShowError -DisplayError -Force
options: -Property -GroupBy -View -Expand -InputObject
positional: -Property
examples:
  Get-Item README.md | fl *: reads
