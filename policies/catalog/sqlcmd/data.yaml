about: Query SQL Server
credentials: {"": -P -z -Z}
aliases: [osql]
objections:
  dialect: sqlserver
  stdin: sql
  target: database
  settings: {variables: {host: SQLCMDSERVER}}
  options: -U -P -d -o -v -s -h -w -t -l
  flags: {-S|--server: text, -Q|--query|-q: {value: sql, stdin: data}, -i|--input-file: {value: sql-file, stdin: data}}
  subcommands: {query: {operands: [sql]}}
  operands: [text...]
  irreversible: [delete $]
examples:
  sqlcmd -S db1 -Q 'USE shop DROP TABLE orders': run-code irreversible uncatalogued
  sqlcmd -Q 'DELETE TOP (5) FROM orders': run-code uncatalogued
