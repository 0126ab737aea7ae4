about: Compare files side by side
switches: >-
  --help --version -s|--suppress-common-lines -l|--left-column -i|--ignore-case -b|--ignore-space-change -W|--ignore-all-space
  -B|--ignore-blank-lines -a|--text
options: -w|--width
flags:
  -o|--output: {value: write, unknown: hidden-code}
  --diff-program: code
operands: [read, read]
# Given a directory and a file, it reads the file of that name in the directory.
recursive: follow
incidental: {runs: [diff]}
examples:
  sdiff -s src/a.go src/b.go: reads
