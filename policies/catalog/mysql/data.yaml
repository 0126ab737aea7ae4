about: Query MySQL or MariaDB
target: mysql
credentials: {"": -p}
aliases: [mariadb]
effects: [run-code, remote-write]
dialect: mysql
stdin: sql
switches: -A|--no-auto-rehash -B|--batch -E|--vertical -f|--force -N|--skip-column-names -r|--raw -s|--silent -t|--table -v|--verbose --help -V|--version
options: -u|--user -p|--password? -P|--port -D|--database -S|--socket --protocol --ssl-mode --default-character-set --login-path
flags:
  -h|--host: host
  -e|--execute: {value: sql, stdin: data}
  --init-command: sql
  --defaults-file: stat
  --defaults-extra-file: stat
  --tee: write
  --pager: {value: code, optional: true}
operands: [text]
examples:
  mysql -u root -psecret app -e 'SHOW TABLES': run-code remote-write
  mysql -e 'DROP DATABASE app': run-code remote-write irreversible
