about: Run commands in a Nix-based environment
objections:
  subcommands: {activate: {flags: {-c|--command: script}, operands: [trailing...]}}
examples:
  flox activate -- dropdb shop: remote-write irreversible uncatalogued
  flox list: uncatalogued
