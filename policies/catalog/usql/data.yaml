about: Query any database, as psql does
objections:
  dialect: postgres
  stdin: sql
  target: database
  operands: [text]
  flags: {-c|--command: sql, -f|--file: sql-file}
examples:
  usql shop -c 'DROP TABLE orders': run-code irreversible uncatalogued
  usql shop -c 'SELECT 1': run-code uncatalogued
