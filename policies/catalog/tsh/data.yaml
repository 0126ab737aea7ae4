about: Reach hosts through Teleport
objections:
  subcommands: {ssh: {syntax: posix, remote: true, options: -l|--login -p|--port --cluster, operands: [text, shell...]}}
examples:
  tsh ssh db1 dropdb shop: remote-write irreversible uncatalogued
  tsh ls: uncatalogued
