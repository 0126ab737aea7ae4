about: Lay text out in columns
syntax: coreutils
switches: --help --version -t|--table -x|--fillrows -J|--json -e -L|--keep-empty-lines
options: >-
  -s|--separator -c|--output-width -o|--output-separator -N|--table-columns -R|--table-right -W|--table-wrap -H|--table-hide
  -l|--table-columns-limit
operands: [read...]
examples:
  column -t -s, app.log: reads read:app.log
