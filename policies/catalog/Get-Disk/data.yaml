about: List disks
syntax: cmdlet
options: -Number -FriendlyName
flags:
  -CimSession: {value: host, effects: [remote-read], unknown: uncatalogued}
positional: -Number
examples:
  Get-Disk: reads
