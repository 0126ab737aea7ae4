about: Compare files
aliases: [gdiff, colordiff]
literal_paths: true
switches: >-
  --help -v|--version -q|--brief -s|--report-identical-files -c -u -e|--ed -n|--rcs -y|--side-by-side --normal --left-column
  --suppress-common-lines -p|--show-c-function -t|--expand-tabs -T|--initial-tab --suppress-blank-empty -N|--new-file
  --unidirectional-new-file -i|--ignore-case -E|--ignore-tab-expansion -Z|--ignore-trailing-space -b|--ignore-space-change
  -w|--ignore-all-space -B|--ignore-blank-lines -a|--text --strip-trailing-cr -d|--minimal --speed-large-files --no-dereference
  --ignore-file-name-case -r|--recursive
options: >-
  -C -U --context? --unified? -W|--width -F|--show-function-line -L|--label -x|--exclude -I|--ignore-matching-lines --tabsize --horizon-lines -D|--ifdef
  --color? --line-format --old-line-format --new-line-format --unchanged-line-format --changed-group-format
  --unchanged-group-format --old-group-format --new-group-format
flags:
  -X|--exclude-from: read
  --from-file: read
  --to-file: read
# Even without -r, the files in a directory are compared.
recursive: follow
operands: [read...]
examples:
  diff -u src/a.go src/b.go: reads read:src/b.go
  diff -rq src docs: reads
  diff .env README.md: reads read:.env
