about: Discard PostgreSQL's write-ahead log
aliases: [pg_resetxlog]
objections:
  unless: -n --dry-run
  irreversible: ['*']
examples:
  pg_resetwal -f data: irreversible uncatalogued
  pg_resetwal -n data: uncatalogued
