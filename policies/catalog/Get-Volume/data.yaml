about: List volumes
syntax: cmdlet
options: -DriveLetter -FileSystemLabel
flags:
  -CimSession: {value: host, effects: [remote-read], unknown: uncatalogued}
positional: -DriveLetter
examples:
  Get-Volume: reads
