about: Back up and restore PostgreSQL servers
objections:
  irreversible: [delete]
examples:
  barman delete main oldest: irreversible uncatalogued
  barman list-backups main: uncatalogued
