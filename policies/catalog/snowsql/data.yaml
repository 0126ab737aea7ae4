about: Query Snowflake
objections:
  stdin: sql
  options: -a -u -d -s -r -w -c -o
  flags: {-q|--query: sql, -f|--filename: sql-file}
examples:
  snowsql -q 'DROP SCHEMA shop': run-code irreversible uncatalogued
  snowsql -q 'SELECT 1': run-code uncatalogued
