about: Overwrite files or a device
aliases: [gshred]
effects: [write]
switches: --help --version -f|--force -v|--verbose -x|--exact -z|--zero
options: -n|--iterations -s|--size
flags:
  -u: {effects: [delete]}
  --remove: {value: text, optional: true, effects: [delete]}
  --random-source: read
operands: [write...]
when:
  - {operand: '^/dev/[^/]+$', tags: [wipes-disk]}
examples:
  shred /dev/loop0: write tag:wipes-disk
  shred -u app.log: write delete write:app.log
