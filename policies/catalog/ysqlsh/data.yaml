about: Query YugabyteDB or Vertica, as psql does
aliases: [vsql]
objections:
  dialect: postgres
  stdin: sql
  options: -h -p -U -d
  flags: {-c|--command: sql, -f|--file: sql-file}
examples:
  ysqlsh -c 'DROP TABLE orders': run-code irreversible uncatalogued
  ysqlsh -c 'SELECT 1': run-code uncatalogued
