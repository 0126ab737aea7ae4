about: List TCP connections
syntax: cmdlet
options: -LocalAddress -LocalPort -RemoteAddress -RemotePort -State -OwningProcess
flags:
  -CimSession: {value: host, effects: [remote-read], unknown: uncatalogued}
positional: -LocalAddress -LocalPort
examples:
  Get-NetTCPConnection -LocalPort 3000: reads
