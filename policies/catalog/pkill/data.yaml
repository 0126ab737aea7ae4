about: Signal processes by name
stdin: none
effects: [system]
count: --signal
switches: -f|--full -c|--count -e|--echo -i|--ignore-case -n|--newest -o|--oldest -v|--inverse -x|--exact -l -a -I -L|--logpidfile -h|--help -V|--version
options: --signal -g|--pgroup -G|--group -O|--older -P|--parent -s|--session -t|--terminal -u|--euid -U|--uid -r|--runstates -q|--queue
flags:
  -F|--pidfile: read
operands: [text...]
examples:
  pkill -f "docusaurus serve": system
  pkill -9 node: system
