about: Query PostgreSQL
target: postgres
# A SELECT can call any function.
effects: [run-code, remote-write]
dialect: postgres
stdin: sql
environment: [PGDATABASE, PGUSER, PGCONNECT_TIMEOUT]
switches: -a|--echo-all -A|--no-align -b|--echo-errors --csv -e|--echo-queries -E|--echo-hidden -H|--html -l|--list -n|--no-readline -q|--quiet
  -t|--tuples-only -w|--no-password -W|--password -x|--expanded -X|--no-psqlrc -1|--single-transaction --help -V|--version
options: -d|--dbname -U|--username -p|--port -F|--field-separator -R|--record-separator -P|--pset -v|--set|--variable
flags:
  -h|--host: host
  -c|--command: {value: sql, stdin: data}
  -f|--file: {value: sql-file, stdin: data}
  -o|--output: write
  -L|--log-file: write
operands: [text, text]
when:
  - {first_operand: '^postgres(ql)?://', operands: [url, text]}
examples:
  psql -d app -c 'SELECT count(*) FROM users': run-code remote-write
  psql -h db.example.com -f README.md app: run-code remote-write read:README.md
  psql -c 'BEGIN; drop table users': run-code remote-write irreversible
  psql -c 'TRUNCATE users': run-code remote-write irreversible
  psql -c 'DELETE FROM users': run-code remote-write irreversible
  psql -c 'DELETE FROM users WHERE id = 1': run-code remote-write
  psql --version: reads
