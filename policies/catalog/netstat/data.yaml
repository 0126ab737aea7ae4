about: List connections, routes and interfaces
stdin: none
switches: -a|--all -l|--listening -n|--numeric -p|--program -t|--tcp -u|--udp -x|--unix -r|--route -i|--interfaces -s|--statistics -e|--extend
  -o|--timers -v|--verbose -W|--wide -b -g|--groups -L -4 -6 -h|--help -V|--version
options: -f -I
operands: [text]
# Without -n it looks up the names of the addresses it lists.
incidental: {connects: true}
examples:
  netstat -tulpn: reads
  netstat -anv -p tcp: reads
