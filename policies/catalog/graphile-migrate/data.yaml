about: Migrate PostgreSQL with Graphile
objections:
  irreversible: [reset --erase !--shadow]
examples:
  graphile-migrate reset --erase: irreversible uncatalogued
  graphile-migrate migrate: uncatalogued
