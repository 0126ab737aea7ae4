about: Query an SQLite database
syntax: single-dash
# SQL and dot commands can write any file and start programs, even with -readonly.
effects: [run-code]
dialect: sqlite
stdin: sql
switches: --help --version -append -ascii -bail -batch -box -column -csv -deserialize -echo -header -noheader -html -interactive -json -line
  -list -markdown -nofollow -quote -readonly -safe -stats -table -tabs
options: -separator -newline -nullvalue -maxsize -mmap -vfs
flags:
  -cmd: sql
  -init: sql-file
operands: [read, sql...]
when:
  - {max_operands: 0, tags: [scratch]}
  - {first_operand: '^(:memory:|/tmp/[^/]+|)$', tags: [scratch]}
  - {min_operands: 2, stdin: data}
examples:
  sqlite3 app.db 'SELECT count(*) FROM users': run-code read:app.db
  sqlite3 -json -readonly app.db .tables: run-code
  sqlite3 app.db 'DROP TABLE users': run-code irreversible
  sqlite3 app.db "SELECT * FROM log WHERE text = 'drop table x'": run-code
  sqlite3 --version: reads
