about: Back up and restore PostgreSQL
objections:
  unless: --dry-run
  irreversible: [stanza-delete, expire --set, restore --delta|--force]
examples:
  pgbackrest --stanza=main restore --delta: irreversible uncatalogued
  pgbackrest --stanza=main backup: uncatalogued
