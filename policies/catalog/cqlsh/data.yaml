about: Query Cassandra
aliases: [ycqlsh]
objections:
  stdin: sql
  options: -u -p -k
  flags: {-e|--execute: sql, -f|--file: sql-file}
examples:
  cqlsh -e 'TRUNCATE shop.orders': run-code irreversible uncatalogued
  cqlsh -e 'DESCRIBE KEYSPACES': run-code uncatalogued
