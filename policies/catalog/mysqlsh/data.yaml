about: The MySQL Shell
objections:
  dialect: mysql
  stdin: sql
  options: -h -P -u -D --uri -p?
  flags: {-e|--execute: sql, -f|--file: sql-file}
examples:
  mysqlsh --sql -e 'DROP SCHEMA shop': run-code irreversible uncatalogued
  mysqlsh --sql -e 'SELECT 1': run-code uncatalogued
