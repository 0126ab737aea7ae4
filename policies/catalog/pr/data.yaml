about: Paginate text
syntax: coreutils
switches: --help --version -t|--omit-header -T|--omit-pagination -m|--merge -d|--double-space -a|--across
options: -w|--width -l|--length -h|--header -o|--indent --columns -n|--number-lines? -s|--separator?
count: --columns
operands: [read...]
examples:
  pr -2 -t README.md: reads read:README.md
