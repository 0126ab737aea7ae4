about: Run a command with the variables of .env files
objections:
  syntax: posix
  flags: {-f: stat}
  operands: [command]
examples:
  godotenv -f .env dropdb shop: remote-write irreversible uncatalogued
  godotenv ls: uncatalogued
