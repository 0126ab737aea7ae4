about: Query ClickHouse
effects: [run-code, remote-write]
switches: -m|--multiline -n|--multiquery -s|--secure -t|--time --help -V|--version
options: --port -u|--user --password -d|--database -f|--format
flags:
  -h|--host: host
  -q|--query: source
  --queries-file: read
when:
  - {value: {--query: '(?i)(^|;)\s*(drop\s+(table|database)\b|truncate\s)'}, effects: [irreversible]}
examples:
  clickhouse-client -q 'SELECT 1': run-code remote-write
  clickhouse-client -q 'DROP TABLE events': run-code remote-write irreversible
