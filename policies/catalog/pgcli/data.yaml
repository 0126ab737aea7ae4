about: Query PostgreSQL, with completion
objections:
  dialect: postgres
  stdin: sql
  target: postgres
  options: -d|--dbname -U|--username -p|--port
  flags: {-h|--host: host}
  operands: [text...]
examples:
  echo 'DROP TABLE orders' | pgcli shop: irreversible uncatalogued
  echo 'SELECT 1' | pgcli shop: uncatalogued
