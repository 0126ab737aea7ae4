about: Synchronise directories, here or between hosts
effects: [write]
switches: >-
  --help -V|--version -v|--verbose -q|--quiet -z|--compress -h|--human-readable -P --progress --partial --stats -c|--checksum
  -u|--update -i|--itemize-changes -l|--links -p|--perms -t|--times -g|--group -o|--owner -D -H|--hard-links -A|--acls
  -X|--xattrs -x|--one-file-system -m|--prune-empty-dirs -R|--relative -S|--sparse -W|--whole-file -n|--dry-run
  --ignore-existing --size-only --inplace --no-perms --no-owner --no-group --mkpath --list-only
options: --exclude --include --info --chmod --chown --bwlimit --timeout --port --max-size --min-size
flags:
  -a|--archive: {recursive: true}
  -r|--recursive: {recursive: true}
  -L|--copy-links: {recursive: follow}
  --delete: {effects: [delete]}
  --delete-after: {effects: [delete]}
  --delete-before: {effects: [delete]}
  --delete-during: {effects: [delete]}
  --delete-excluded: {effects: [delete]}
  --remove-source-files: {effects: [delete]}
  --exclude-from: read
  --include-from: read
  --files-from: {value: read, unknown: uncatalogued}
  --log-file: write
  -e|--rsh: name
  --rsync-path: code
operands: [location...]
when:
  - {operand: '^[^/]*:', effects: [remote-write]}
  - {value_not: {--rsh: '^ssh( -[pil] ?[\w./~-]+)*$'}, unknown: hidden-code}
objections:
  unless: -n --dry-run --list-only
  irreversible: ['... *:*|.|./ $ --del|--delete*']
examples:
  rsync -an --delete src/ db1:/srv: write delete remote-write
  rsync -av src/ docs/: write
  rsync -az --delete src/ db1:/srv: write delete remote-write irreversible
  'rsync -e ./run.sh src db1:': write remote-write hidden-code
