about: Compress files in place
aliases: [pigz]
switches: >-
  -h|--help -V|--version -c|--stdout|--to-stdout -d|--decompress|--uncompress -f|--force -k|--keep -l|--list -n|--no-name
  -N|--name -q|--quiet -t|--test -v|--verbose -1|--fast -2 -3 -4 -5 -6 -7 -8 -9|--best
flags:
  -r|--recursive: {recursive: follow}
operands: [edit...]
when:
  # It also writes a file that no word names.
  - {without: --stdout --list --test, effects: [write]}
  - {with: --stdout --list --test, operands: [read...]}
examples:
  gzip -dc app.log.gz: reads read:app.log.gz
  gzip -9 app.log: write write:app.log
