about: Query Hive or Spark
aliases: [hive, spark-sql]
objections:
  syntax: single-dash
  stdin: sql
  flags: {-e: sql, -f: sql-file}
examples:
  beeline -e 'DROP TABLE orders': run-code irreversible uncatalogued
  spark-sql -e 'SHOW TABLES': run-code uncatalogued
