about: Format shell scripts
syntax: single-dash
tags: [format]
recursive: follow
switches: --version -h|--help -l|--list -d|--diff -s|--simplify -p|--posix -f|--find -mn|--minify -bn|--binary-next-line -ci|--case-indent -sr|--space-redirects -kp|--keep-padding -fn|--func-next-line --to-json --apply-ignore
options: -i|--indent -ln|--language-dialect
flags:
  -w|--write: {operands: [edit...]}
  --filename: stat
operands: [read...]
examples:
  shfmt -d -i 2 src: reads
  shfmt -w src/a.sh: write tag:format
