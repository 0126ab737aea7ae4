about: Compare three files
switches: --help --version -A|--show-all -e|--ed -E|--show-overlap -m|--merge -a|--text -T|--initial-tab
options: -L|--label
flags:
  --diff-program: code
operands: [read...]
incidental: {runs: [diff]}
examples:
  diff3 -m src/a.go src/b.go README.md: reads
  diff3 --diff-program=sh a b c: hidden-code
