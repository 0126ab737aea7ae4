about: Query and manage Snowflake
packages: [snowflake-cli]
objections:
  subcommands:
    sql: {flags: {-q|--query: sql, -f|--filename: sql-file, -i|--stdin: {stdin: sql}}}
  irreversible: ['* drop', stage remove, app teardown]
examples:
  snow object drop table orders: irreversible uncatalogued
  snow sql -q 'TRUNCATE TABLE orders': run-code irreversible uncatalogued
  snow object list table: uncatalogued
