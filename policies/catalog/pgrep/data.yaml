about: Find processes by name
stdin: none
switches: -a|--list-full -l|--list-name -f|--full -c|--count -i|--ignore-case -n|--newest -o|--oldest -v|--inverse -w|--lightweight -x|--exact
  -q -A|--ignore-ancestors -L|--logpidfile -h|--help -V|--version
options: -d|--delimiter -g|--pgroup -G|--group -O|--older -P|--parent -s|--session -t|--terminal -u|--euid -U|--uid -r|--runstates --cgroup --ns --nslist
flags:
  -F|--pidfile: read
operands: [text...]
examples:
  pgrep -lf "Visual Studio Code": reads
  pgrep -u dev -x node: reads
  pgrep -F app.log: reads read:app.log
