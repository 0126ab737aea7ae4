about: Remove a PostgreSQL cluster on Debian
objections:
  irreversible: ['*']
examples:
  pg_dropcluster --stop 16 main: irreversible uncatalogued
  pg_dropcluster --help: uncatalogued
