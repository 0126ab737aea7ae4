about: Run the processes of a Procfile
aliases: [honcho, forego, nf]
objections:
  syntax: posix
  shared: {flags: {-e|--env: stat, -f|--procfile: stat}}
  subcommands: {run: {operands: [command]}}
examples:
  foreman run dropdb shop: remote-write irreversible uncatalogued
  foreman start: uncatalogued
