about: Look a name up in the DNS
syntax: cmdlet
effects: [remote-read]
switches: -DnsOnly
options: -Type
flags:
  -Name: host
  -Server: host
positional: -Name -Type
examples:
  Resolve-DnsName example.com: remote-read
