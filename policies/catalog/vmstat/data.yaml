about: Print statistics of memory, paging and processors
stdin: none
switches: -a|--active -f|--forks -m|--slabs -n|--one-header -s|--stats -d|--disk -D|--disk-sum -t|--timestamp -w|--wide -h|--help -V|--version
options: -p|--partition -S|--unit
operands: [text, text]
examples:
  vmstat -w 1 3: reads
