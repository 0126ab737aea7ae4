about: Apply a diff, which names the files that change
effects: [write]
touches: {".": write}
switches: >-
  --help -v|--version -R|--reverse -N|--forward -f|--force -t|--batch -s|--silent|--quiet -u|--unified -l|--ignore-whitespace
  -b|--backup -E|--remove-empty-files --no-backup-if-mismatch --verbose --binary --dry-run
options: -p|--strip -F|--fuzz
flags:
  -i|--input: diff
  -o|--output: write
  -r|--reject-file: write
  -d|--directory: directory
  -e|--ed: {unknown: hidden-code}
stdin: diff
operands: [edit, diff]
examples:
  patch -p1 -i fix.patch: write read:fix.patch
