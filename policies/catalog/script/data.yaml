about: Record a terminal session
unknown: hidden-code
switches: --help --version -q|--quiet -a|--append -e|--return -f|--flush -F
flags:
  -c|--command: script
operands: [write, command]
examples:
  script -qc 'rm app.log' /dev/null: delete hidden-code
