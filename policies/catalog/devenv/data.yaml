about: Run commands in a Nix-based environment
objections:
  subcommands: {shell: {syntax: posix, operands: [command]}}
examples:
  devenv shell dropdb shop: remote-write irreversible uncatalogued
  devenv info: uncatalogued
