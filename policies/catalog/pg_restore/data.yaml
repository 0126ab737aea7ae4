about: Restore a PostgreSQL dump
target: postgres
effects: [remote-write]
switches: -a|--data-only -C|--create -O|--no-owner -s|--schema-only -x|--no-privileges|--no-acl -v|--verbose -1|--single-transaction --if-exists --help -V|--version
options: -d|--dbname -U|--username -p|--port -F|--format -j|--jobs -n|--schema -t|--table
flags:
  -h|--host: host
  -f|--file: write
  -c|--clean: {}
  -l|--list: {}
operands: [read]
when:
  - {with: --clean, and_with: --dbname, effects: [irreversible]}
  - {with: --list, without: --dbname, clears: [remote-write], beside: --format operands}
examples:
  pg_restore -l app.dump: reads
  pg_restore --clean -d app app.dump: remote-write irreversible
