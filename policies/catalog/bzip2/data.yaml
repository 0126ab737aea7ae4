about: Compress files in place
switches: >-
  -h|--help -V|--version -c|--stdout -d|--decompress -z|--compress -f|--force -k|--keep -q|--quiet -t|--test -v|--verbose
  -1|--fast -2 -3 -4 -5 -6 -7 -8 -9|--best
operands: [edit...]
when:
  - {with: --stdout, operands: [read...]}
  - {with: --test, without: --compress --decompress, operands: [read...]}
examples:
  bzip2 -dc app.log.bz2: reads
  bzip2 app.log: write
