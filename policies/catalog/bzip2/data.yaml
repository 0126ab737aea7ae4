about: Compress files in place
switches: >-
  -h|--help -V|--version -c|--stdout -d|--decompress -z|--compress -f|--force -k|--keep -q|--quiet -t|--test -v|--verbose
  -1|--fast -2 -3 -4 -5 -6 -7 -8 -9|--best
operands: [edit...]
when:
  # It also writes a file that no word names.
  - {without: --stdout --test, effects: [write]}
  - {with: --stdout, operands: [read...]}
  - {with: --test, without: --compress --decompress, operands: [read...]}
  - {with: --compress --decompress, without: --stdout, effects: [write]}
examples:
  bzip2 -dc app.log.bz2: reads
  bzip2 app.log: write
