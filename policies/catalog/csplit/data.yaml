about: Split a file at patterns
syntax: coreutils
effects: [write]
switches: --help --version -k|--keep-files -s|--quiet -z|--elide-empty-files
options: -n|--digits
flags:
  -f|--prefix: write
operands: [read, text...]
when:
  - {without: --prefix, touches: {".": write}}
examples:
  csplit app.log /ERROR/: write read:app.log
