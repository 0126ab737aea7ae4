about: Dump a PostgreSQL database
aliases: [pg_dumpall]
target: postgres
effects: [remote-read]
# A dump holds whatever the database does.
unknown: uncatalogued
switches: -a|--data-only -c|--clean -C|--create -O|--no-owner -s|--schema-only -x|--no-privileges|--no-acl -v|--verbose -w|--no-password --if-exists
  --inserts --column-inserts --help -V|--version
options: -d|--dbname -U|--username -p|--port -F|--format -j|--jobs -n|--schema -N|--exclude-schema -t|--table -T|--exclude-table -Z|--compress
flags:
  -h|--host: host
  -f|--file: write
operands: [text]
examples:
  pg_dump -s app -f schema.sql: write remote-read uncatalogued
