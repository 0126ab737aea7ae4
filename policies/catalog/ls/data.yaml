about: List directories
aliases: [gls]
syntax: coreutils
stdin: none
# -I, -T and -w take a value under GNU and none under BSD, and -D the reverse. As switches, the next word is still checked.
switches: >-
  --help --version -a|--all -A|--almost-all -b|--escape -B -c -C -d|--directory -e -f -F -g -G -h|--human-readable -H -i|--inode
  -k -l -m -n|--numeric-uid-gid -N|--literal -o -O -p -P -q -Q|--quote-name -r|--reverse -s|--size -S -t -T -u -U -v -w -I -x -X
  -Z|--context -1 -@ --author --kibibytes --hide-control-chars --show-control-chars --dereference-command-line --file-type --full-time --group-directories-first --no-group --si --zero --ignore-backups
  -L|--dereference
options: >-
  --color? --classify? --hyperlink? --block-size --format --hide --ignore --indicator-style --quoting-style --sort --time
  --time-style --tabsize --width
flags:
  -R|--recursive: {recursive: true}
operands: [stat...]
default_operand: .
when:
  - {with: --recursive, and_with: --dereference, recursive: follow}
  - {with: --directory, output: {kind: paths, with: --directory -1 -t --reverse}}
incidental: {values: true}
examples:
  ls -la: reads stat:.
  ls -la .env: reads stat:.env
  ls -R src docs: reads
  ls --no-such-flag: uncatalogued
