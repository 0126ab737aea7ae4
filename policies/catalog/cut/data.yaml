about: Print parts of lines
aliases: [gcut]
syntax: coreutils
switches: --help --version -n -s|--only-delimited -w -z|--zero-terminated --complement
options: -b|--bytes -c|--characters -d|--delimiter -f|--fields --output-delimiter
operands: [read...]
examples:
  'cut -d: -f1 app.log': reads read:app.log
  cut -d= -f2 .env: reads read:.env
