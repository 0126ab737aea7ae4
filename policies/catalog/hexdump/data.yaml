about: Dump files in hex
aliases: [hd]
syntax: coreutils
switches: --help --version -b -c -C|--canonical -d -o -x -v|--no-squeezing
options: -n|--length -s|--skip -e|--format
flags:
  -f|--format-file: read
operands: [read...]
examples:
  hexdump -C -n 64 app.log: reads read:app.log
