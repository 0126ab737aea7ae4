about: Run a command as another user in a container
aliases: [su-exec]
objections:
  syntax: posix
  operands: [text, command]
examples:
  gosu postgres dropdb shop: remote-write irreversible uncatalogued
  gosu postgres ls: uncatalogued
