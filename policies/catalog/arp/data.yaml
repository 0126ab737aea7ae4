about: Show and change the table of neighbours
stdin: none
switches: -a -e -l -n|--numeric -v|--verbose
options: -i|--device
flags:
  -d|--delete: {effects: [system], operands: [text...]}
  -s|--set: {effects: [system], operands: [text...]}
examples:
  arp -an: reads
  arp -d 10.0.0.1: system
