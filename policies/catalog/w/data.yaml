about: List who is logged in, and what they run
stdin: none
switches: -h|--no-header -u|--no-current -s|--short -f|--from -i|--ip-addr -o|--old-style -n --help -V|--version
operands: [text]
examples:
  w -h: reads
