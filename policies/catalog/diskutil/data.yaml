about: Manage disks (macOS)
syntax: single-dash
subcommands:
  list: &query {switches: -plist -all, operands: [text...]}
  info: *query
  erase*: &wipe {effects: [system, irreversible], tags: [wipes-disk], operands: [text...]}
  zeroDisk: *wipe
  randomDisk: *wipe
  secureErase: *wipe
  reformat: *wipe
  partitionDisk: *wipe
  apfs:
    subcommands:
      list*: *query
      delete*: {effects: [system, irreversible], operands: [text...]}
      erase*: *wipe
      "*": {effects: [system], operands: [text...]}
  "*": {effects: [system], operands: [text...]}
known:
  diskutil apfs: list listSnapshots listUsers
examples:
  diskutil list: reads
  diskutil unmount disk4s1: system
  diskutil eraseDisk APFS Empty disk4: system irreversible tag:wipes-disk
