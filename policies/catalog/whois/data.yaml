about: Look up who registered a name
stdin: none
effects: [remote-read]
switches: -H --verbose --help --version
options: -p|--port
flags:
  -h|--host: host
operands: [host]
examples:
  whois example.com: remote-read
