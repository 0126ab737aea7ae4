about: List the machine's addresses
syntax: cmdlet
options: -IPAddress -AddressFamily -InterfaceAlias -InterfaceIndex
flags:
  -CimSession: {value: host, effects: [remote-read], unknown: uncatalogued}
positional: -IPAddress
examples:
  Get-NetIPAddress -AddressFamily IPv4: reads
