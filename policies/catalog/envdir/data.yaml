about: Run a command with the variables of a directory or a keychain
aliases: [envchain]
objections:
  syntax: posix
  operands: [text, command]
examples:
  envchain shop dropdb shop: remote-write irreversible uncatalogued
  envdir env ls: uncatalogued
