about: Query ClickHouse
target: database
settings: {variables: {host: CLICKHOUSE_HOST}}
effects: [run-code, remote-write]
dialect: clickhouse
stdin: sql
switches: -m|--multiline -n|--multiquery -s|--secure -t|--time --help -V|--version
options: --port -u|--user --password -d|--database -f|--format
flags:
  -h|--host: host
  -q|--query: {value: sql, stdin: data}
  --queries-file: {value: sql-file, stdin: data}
examples:
  clickhouse-client -q 'SELECT 1': run-code remote-write
  clickhouse-client -q 'DROP TABLE events': run-code remote-write irreversible
