about: Look up users, groups, hosts and services
stdin: none
switches: -i|--no-idn --help -V|--version
subcommands:
  passwd: &local {operands: [text...]}
  group: *local
  services: *local
  protocols: *local
  hosts: &hosts {effects: [remote-read], operands: [host...]}
  ahosts*: *hosts
  "*shadow": {effects: [secret], operands: [text...]}
known:
  getent: ahosts ahostsv4 ahostsv6
examples:
  getent passwd dev: reads
  getent hosts example.com: remote-read
  getent shadow: secret
