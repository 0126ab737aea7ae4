about: Give ssh a password
objections:
  syntax: posix
  options: -p -d -P
  flags: {-f: stat}
  operands: [command]
examples:
  sshpass -e ssh db1 dropdb shop: remote-write irreversible uncatalogued
  sshpass -V: uncatalogued
