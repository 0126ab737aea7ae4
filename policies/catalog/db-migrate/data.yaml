about: Migrate databases from Node.js
objections:
  unless: --dry-run
  irreversible: [reset|reset:*|db:drop]
examples:
  db-migrate reset: irreversible uncatalogued
  db-migrate reset --dry-run: uncatalogued
  db-migrate up: uncatalogued
