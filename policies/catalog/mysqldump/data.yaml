about: Dump a MySQL or MariaDB database
target: mysql
credentials: {"": -p}
aliases: [mariadb-dump]
effects: [remote-read]
# A dump holds whatever the database does.
unknown: uncatalogued
switches: -A|--all-databases -B|--databases -d|--no-data -t|--no-create-info -q|--quick -R|--routines --single-transaction --triggers --help -V|--version
options: -u|--user -p|--password? -P|--port -S|--socket -w|--where --ignore-table
flags:
  -h|--host: host
  -r|--result-file: write
operands: [text...]
examples:
  mysqldump -d app -r schema.sql: write remote-read uncatalogued
