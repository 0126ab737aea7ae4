about: List the updates of Windows
syntax: cmdlet
pipeline: text
options: -Id|-HFID -Description
flags:
  -ComputerName|-CN: {value: host, effects: [remote-read], unknown: uncatalogued}
  -Credential: {value: text, unknown: uncatalogued}
positional: -Id
examples:
  Get-HotFix: reads
