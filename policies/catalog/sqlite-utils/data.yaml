about: Change SQLite databases
objections:
  dialect: sqlite
  subcommands: {query: {operands: [text, sql]}}
  operands: [text, sql]
  irreversible: [drop-table, insert --truncate, transform --drop]
examples:
  sqlite-utils drop-table app.db users: run-code irreversible uncatalogued
  sqlite-utils tables app.db: run-code uncatalogued
