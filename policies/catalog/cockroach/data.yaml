about: Run and query CockroachDB
objections:
  subcommands:
    sql: {dialect: postgres, stdin: sql, target: database, flags: {--host: host, --url: url, -e|--execute: sql, -f|--file: sql-file}}
examples:
  cockroach sql --insecure -e 'DROP DATABASE shop': run-code irreversible uncatalogued
  cockroach sql -e 'SHOW DATABASES': run-code uncatalogued
