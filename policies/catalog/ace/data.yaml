about: The AdonisJS command line
objections:
  unless: --dry-run
  irreversible: [migration:fresh|migration:reset|migration:refresh|db:wipe|db:truncate, migration:rollback --batch=0]
examples:
  ace migration:fresh: irreversible uncatalogued
  node ace db:wipe: run-project-code irreversible uncatalogued
  ace migration:run: uncatalogued
