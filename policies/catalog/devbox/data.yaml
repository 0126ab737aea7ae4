about: Run commands in a Nix-based environment
objections:
  subcommands: {run: {syntax: posix, options: -c|--config -e|--env, operands: [command]}}
examples:
  devbox run -- dropdb shop: remote-write irreversible uncatalogued
  devbox install: uncatalogued
