about: Query files and DuckDB databases
syntax: single-dash
effects: [run-code]
dialect: duckdb
stdin: sql
switches: --help --version -bail -batch -box -column -csv -header -noheader -json -line -list -markdown -readonly -table
options: -separator -nullvalue
flags:
  -c|-s|-cmd: sql
  -f|-init: sql-file
operands: [read, sql...]
when:
  - {max_operands: 0, tags: [scratch]}
  - {first_operand: '^(:memory:|/tmp/[^/]+|)$', tags: [scratch]}
  - {min_operands: 2, stdin: data}
examples:
  duckdb -c 'SELECT 1': run-code
  duckdb app.db 'DROP TABLE users': run-code irreversible
