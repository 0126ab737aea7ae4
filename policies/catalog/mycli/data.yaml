about: Query MySQL, with completion
objections:
  dialect: mysql
  stdin: sql
  target: database
  options: -P -u -p -D
  operands: [text]
  flags: {-h|--host: host, -e|--execute: sql}
examples:
  mycli shop -e 'DROP TABLE orders': run-code irreversible uncatalogued
  mycli shop -e 'SHOW TABLES': run-code uncatalogued
