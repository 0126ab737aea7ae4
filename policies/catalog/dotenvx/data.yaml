about: Run a command with the variables of encrypted .env files
packages: ["@dotenvx/dotenvx"]
objections:
  subcommands: {run: {flags: {-f|--env-file: stat}, operands: [trailing...]}}
  secret: [get|keypair, decrypt --stdout]
examples:
  dotenvx run -f .env -- dropdb shop: remote-write irreversible uncatalogued
  dotenvx run -- ls: uncatalogued
