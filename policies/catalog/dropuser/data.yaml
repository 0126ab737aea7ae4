about: Remove a PostgreSQL role
objections:
  irreversible: ['*']
examples:
  dropuser app: irreversible uncatalogued
  dropuser --help: uncatalogued
