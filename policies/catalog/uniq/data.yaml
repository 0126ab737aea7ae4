about: Drop repeated lines
syntax: coreutils
switches: --help --version -c|--count -d|--repeated -D -i|--ignore-case -u|--unique -z|--zero-terminated
options: -f|--skip-fields -s|--skip-chars -w|--check-chars --all-repeated? --group?
operands: [read, write]
tags: [files]
output: {kind: lines, with: --repeated --unique --ignore-case}
examples:
  uniq -c README.md: reads
  uniq README.md out.txt: write write:out.txt
