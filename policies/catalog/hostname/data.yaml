about: Print or set the machine's name
stdin: none
switches: -a|--alias -A|--all-fqdns -d|--domain -f|--fqdn|--long -i|--ip-address -I|--all-ip-addresses -s|--short -h|--help -V|--version
flags:
  -F|--file: {value: read, effects: [system]}
operands: [text]
when:
  - {min_operands: 1, effects: [system]}
examples:
  hostname -s: reads
  hostname build1: system
