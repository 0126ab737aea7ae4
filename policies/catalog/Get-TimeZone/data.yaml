about: Show the time zone
syntax: cmdlet
aliases: [gtz]
switches: -ListAvailable
options: -Id -Name
positional: -Name
examples:
  Get-TimeZone: reads
