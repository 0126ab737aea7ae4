about: Run a Rails command in a preloaded application
objections:
  syntax: posix
  operands: [command]
examples:
  spring rails db:drop: run-project-code remote-write irreversible uncatalogued
  spring stop: uncatalogued
