about: ClickHouse's programs in one
objections:
  subcommands:
    client: {dialect: clickhouse, stdin: sql, flags: {-q|--query: {value: sql, stdin: data}, --queries-file: sql-file}}
examples:
  clickhouse client -q 'TRUNCATE TABLE events': run-code irreversible uncatalogued
  clickhouse client -q 'SELECT 1': run-code uncatalogued
