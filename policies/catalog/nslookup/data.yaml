about: Query name servers
syntax: single-dash
effects: [remote-read]
switches: -debug -vc
options: -type|-query|-q -port -timeout
operands: [host, host]
when:
  - {max_operands: 0, unknown: uncatalogued}
examples:
  nslookup -type=mx example.com 1.1.1.1: remote-read
  nslookup: remote-read uncatalogued
