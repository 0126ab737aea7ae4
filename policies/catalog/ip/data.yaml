about: Show and change addresses, links and routes
syntax: single-dash
stdin: none
switches: -4 -6 -brief|-br -color|-c -details|-d -json|-j -oneline|-o -pretty|-p -stats|-s -Version|-V
options: -family|-f -netns|-n
flags:
  -batch|-b: code
subcommands:
  address: &object
    aliases: [addr, a]
    subcommands: &verbs
      show: {aliases: [list, ls, lst, sh], operands: [text...]}
      get: {operands: [text...]}
      "*": {effects: [system], operands: [text...]}
  link: {aliases: [l], subcommands: *verbs}
  route: {aliases: [r, ro], subcommands: *verbs}
  neighbour: {aliases: [neighbor, neigh, "n"], subcommands: *verbs}
  rule: {subcommands: *verbs}
  netns:
    subcommands:
      list: {aliases: [ls, show]}
      exec: {effects: [system], operands: [text, command]}
      add: {effects: [system], operands: [text]}
      delete: {aliases: [del], effects: [system], operands: [text]}
examples:
  ip -4 addr show: reads
  ip -br a: reads
  ip route get 1.1.1.1: reads
  ip link set eth0 down: system
  ip a flush dev eth0: system
  ip -batch app.log: hidden-code
