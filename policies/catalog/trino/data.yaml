about: Query Trino or Presto
aliases: [presto]
objections:
  stdin: sql
  flags: {--execute: sql, -f|--file: sql-file}
examples:
  trino --execute 'DROP TABLE lake.orders': run-code irreversible uncatalogued
  trino --execute 'SHOW CATALOGS': run-code uncatalogued
