about: Run a command with the variables of .env files
packages: [dotenv-cli, python-dotenv]
objections:
  syntax: posix
  options: -v -p -q|--quote
  flags: {-e|-f|--file: stat}
  operands: [command]
  subcommands: {run: {operands: [command]}, list: {effects: [secret]}}
  # The value of -c is optional, so a command after it is known only by "--".
  when: [{with: -c, operands: [trailing...]}]
  switches: -c
examples:
  dotenv -e .env -- dropdb shop: remote-write irreversible uncatalogued
  dotenv -e .env -- ls: uncatalogued
