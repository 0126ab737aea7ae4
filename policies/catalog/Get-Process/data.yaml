about: List processes
syntax: cmdlet
aliases: [gps]
windows_aliases: [ps]
pipeline: text
switches: -IncludeUserName -Module -FileVersionInfo|-FV|-FVI
options: -Name|-ProcessName -Id|-PID -InputObject
flags:
  -ComputerName|-Cn: {value: host, effects: [remote-read], unknown: uncatalogued}
positional: -Name
examples:
  Get-Process -Name node: reads
