about: Query SQLite, with completion
objections:
  dialect: sqlite
  stdin: sql
  flags: {-e|--execute: sql}
examples:
  litecli app.db -e 'DELETE FROM users': run-code irreversible uncatalogued
  litecli app.db -e 'SELECT 1': run-code uncatalogued
