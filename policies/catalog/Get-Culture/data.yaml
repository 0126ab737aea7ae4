about: Show the regional settings
syntax: cmdlet
switches: -NoUserOverrides -ListAvailable
options: -Name
positional: -Name
examples:
  Get-Culture: reads
