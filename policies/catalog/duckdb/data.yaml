about: Query files and DuckDB databases
syntax: single-dash
effects: [run-code]
switches: --help --version -bail -batch -box -column -csv -header -noheader -json -line -list -markdown -readonly -table
options: -separator -nullvalue
flags:
  -c|-s|-cmd: source
  -f|-init: run
operands: [read, source...]
when:
  - {operand: &drops '(?i)(^|;)\s*drop\s+(table|schema)\b', effects: [irreversible]}
  - {value: {-c: *drops}, effects: [irreversible]}
examples:
  duckdb -c 'SELECT 1': run-code
  duckdb app.db 'DROP TABLE users': run-code irreversible
