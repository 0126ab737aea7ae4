about: Query PostgreSQL, with completion
objections:
  dialect: postgres
  stdin: sql
examples:
  echo 'DROP TABLE orders' | pgcli shop: irreversible uncatalogued
  echo 'SELECT 1' | pgcli shop: uncatalogued
