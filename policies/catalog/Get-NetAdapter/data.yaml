about: List network adapters
syntax: cmdlet
switches: -Physical -IncludeHidden
options: -Name
flags:
  -CimSession: {value: host, effects: [remote-read], unknown: uncatalogued}
positional: -Name
examples:
  Get-NetAdapter -Physical: reads
