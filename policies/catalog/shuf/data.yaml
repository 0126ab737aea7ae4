about: Shuffle lines
aliases: [gshuf]
literal_paths: true
tags: [files]
switches: --help --version -r|--repeat -z|--zero-terminated
options: -n|--head-count -i|--input-range
flags:
  -e|--echo: {operands: [text...]}
  -o|--output: write
  --random-source: read
operands: [read]
output: {kind: lines, with: --head-count}
examples:
  shuf -n 3 app.log: reads read:app.log
  shuf -o out.txt app.log: write write:out.txt
