about: Compress files in place
aliases: [lzma]
switches: >-
  -h|--help -V|--version -c|--stdout -d|--decompress -z|--compress -f|--force -k|--keep -l|--list -q|--quiet -t|--test
  -v|--verbose -e|--extreme -0 -1 -2 -3 -4 -5 -6 -7 -8 -9
options: -T|--threads
operands: [edit...]
when:
  # It also writes a file that no word names.
  - {without: --stdout --list --test, effects: [write]}
  - {with: --stdout, operands: [read...]}
  - {with: --list --test, without: --compress --decompress, operands: [read...]}
  - {with: --compress --decompress, without: --stdout, effects: [write]}
examples:
  xz -l app.log.xz: reads
  xz -T0 app.log: write
