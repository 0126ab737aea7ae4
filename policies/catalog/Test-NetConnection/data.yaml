about: Try to reach a host
syntax: cmdlet
aliases: [tnc]
effects: [remote-read]
switches: -TraceRoute
options: -Port|-RemotePort -InformationLevel
flags:
  -ComputerName|-RemoteAddress|-cn: host
positional: -ComputerName
examples:
  Test-NetConnection localhost -Port 80: remote-read
