about: Convert between character encodings
tags: [files]
switches: --help --version -c -l|--list -s|--silent
options: -f|--from-code -t|--to-code
flags:
  -o|--output: write
operands: [read...]
when:
  # A name with a slash is a charmap file.
  - {value_not: {--from-code: '^[\w:-]+(//\w*)*$'}, unknown: uncatalogued}
  - {value_not: {--to-code: '^[\w:-]+(//\w*)*$'}, unknown: uncatalogued}
examples:
  iconv -f utf-16 -t utf-8//IGNORE app.log: reads read:app.log
  iconv -o out.txt app.log: write write:out.txt
