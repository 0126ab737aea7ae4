about: Print the use of memory
stdin: none
switches: -b|--bytes -k|--kibi -m|--mebi -g|--gibi -h|--human --si -l|--lohi -t|--total -v|--committed -w|--wide --kilo --mega --giga --help -V|--version
options: -s|--seconds -c|--count
examples:
  free -h: reads
