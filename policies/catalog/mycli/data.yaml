about: Query MySQL, with completion
objections:
  dialect: mysql
  stdin: sql
  options: -h -P -u -p -D
  flags: {-e|--execute: sql}
examples:
  mycli shop -e 'DROP TABLE orders': run-code irreversible uncatalogued
  mycli shop -e 'SHOW TABLES': run-code uncatalogued
