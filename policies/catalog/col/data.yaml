about: Filter reverse line feeds
switches: --help --version -b|--no-backspaces -f|--fine -h|--tabs -p|--pass -x|--spaces
options: -l|--lines
examples:
  col -bx: reads
