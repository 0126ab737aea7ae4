about: Search compressed files
aliases: [zegrep, zfgrep, bzgrep, xzgrep]
switches: --help --version -E -F -i -v -w -x -c -l -L -n -o -q -s -h -H -a
options: -A -B -C -m
flags:
  -e: {value: text, operands: [read...]}
operands: [text, read...]
incidental: {runs: [grep, egrep, zgrep, sed, gzip, bzip2, xz]}
examples:
  zgrep -i error app.log.gz: reads read:app.log.gz
