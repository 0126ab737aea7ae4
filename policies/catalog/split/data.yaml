about: Split a file into pieces
syntax: coreutils
effects: [write]
switches: --help --version -d -e|--elide-empty-files --verbose
options: -a|--suffix-length -b|--bytes -l|--lines -n|--number -C|--line-bytes --numeric-suffixes?
flags:
  --filter: code
operands: [read, write]
when:
  - {max_operands: 1, touches: {".": write}}
examples:
  split -l 100 app.log part: write write:part
  split --filter=sh app.log: write hidden-code
