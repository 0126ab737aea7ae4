about: Administer a MySQL or MariaDB server
target: mysql
credentials: {"": -p, password: "1"}
aliases: [mariadb-admin]
effects: [remote-read]
switches: -f|--force -s|--silent --help -V|--version
options: -u|--user -p|--password? -P|--port -S|--socket
flags:
  -h|--host: host
operands: [text...]
when:
  - {operand_not: '^(ping|status|version|processlist|extended-status)$', effects: [remote-write]}
  - {operand: '(?i)^drop$', effects: [irreversible]}
examples:
  mysqladmin ping: remote-read
  mysqladmin -f drop app: remote-read remote-write irreversible
