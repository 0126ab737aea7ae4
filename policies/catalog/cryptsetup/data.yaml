about: Manage encrypted volumes
effects: [system]
shared:
  switches: --help --version -q|--batch-mode -v|--verbose -y|--verify-passphrase
  options: --type -c|--cipher -s|--key-size
  flags: {-d|--key-file: read}
subcommands:
  status: {effects: [], operands: [text]}
  open: {aliases: [luksOpen], operands: [stat, text]}
  close: {aliases: [luksClose], operands: [text]}
  luksFormat: {aliases: [erase, luksErase], effects: [write], tags: [wipes-disk], operands: [write, read]}
examples:
  cryptsetup status home: reads
  cryptsetup luksFormat disk.img: write tag:wipes-disk
