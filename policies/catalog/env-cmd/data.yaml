about: Run a command with the variables of a file
objections:
  syntax: posix
  options: -e|--environments
  flags: {-f|--file: stat, -r|--rc-file: stat}
  operands: [command]
examples:
  env-cmd -f .env dropdb shop: remote-write irreversible uncatalogued
  env-cmd ls: uncatalogued
