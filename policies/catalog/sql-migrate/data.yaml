about: Migrate databases with sql-migrate
objections:
  syntax: single-dash
  unless: -dryrun
  irreversible: [down -limit=0]
examples:
  sql-migrate down -limit=0: irreversible uncatalogued
  sql-migrate down -limit=0 -dryrun: uncatalogued
  sql-migrate up: uncatalogued
