about: Manage Python projects
objections:
  subcommands: {run: {syntax: posix, operands: [command]}}
examples:
  rye run dropdb shop: remote-write irreversible uncatalogued
  rye sync: uncatalogued
