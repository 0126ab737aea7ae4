about: Show and change the routing table
stdin: none
switches: -n|--numeric -e|--extend -v|--verbose -4 -6
subcommands:
  get: {operands: [name], when: [{operand_not: '^(default|[\d.]+)$', unknown: uncatalogued}]}
  "*": {effects: [system], operands: [text...]}
incidental: {connects: true}
examples:
  route -n: reads
  route -n get default: reads
  route delete default: system
