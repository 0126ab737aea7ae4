about: Remove a PostgreSQL database
target: postgres
effects: [remote-write, irreversible]
switches: -e|--echo -f|--force -i|--interactive --if-exists -w|--no-password --help -V|--version
options: -U|--username -p|--port
flags:
  -h|--host: host
operands: [text]
examples:
  dropdb --if-exists app: remote-write irreversible
  dropdb --help: reads
