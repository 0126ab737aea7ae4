about: Show processes as a tree
stdin: none
switches: -a|--arguments -A|--ascii -c|--compact-not -g|--show-pgids -h|--highlight-all -l|--long -n|--numeric-sort -p|--show-pids -s|--show-parents
  -t|--thread-names -T|--hide-threads -u|--uid-changes -U|--unicode -w -V|--version
operands: [text]
examples:
  pstree -ap 1: reads
