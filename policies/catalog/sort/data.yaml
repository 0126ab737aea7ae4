about: Sort lines of text
aliases: [gsort]
literal_paths: true
switches: >-
  --help --version -b|--ignore-leading-blanks -d|--dictionary-order -f|--ignore-case -g|--general-numeric-sort
  -i|--ignore-nonprinting -M|--month-sort -h|--human-numeric-sort -n|--numeric-sort -R|--random-sort -r|--reverse
  -V|--version-sort -c -C -m|--merge -s|--stable -u|--unique -z|--zero-terminated --debug
options: -k|--key -t|--field-separator -S|--buffer-size --sort --parallel --batch-size --check?
flags:
  -o|--output: write
  -T|--temporary-directory: write
  --random-source: read
  --compress-program: code
operands: [read...]
tags: [files]
output: {kind: lines, with: --reverse --numeric-sort --human-numeric-sort --version-sort --unique --key --field-separator --ignore-case --stable}
examples:
  'sort -t: -k2 -rn README.md': reads
  sort -o sorted.txt README.md: write write:sorted.txt
  sort --compress-program=sh README.md: hidden-code
