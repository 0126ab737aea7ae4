about: Query Oracle
credentials: {"": 1/}
objections:
  dialect: oracle
  stdin: sql
  operands: [text, sql...]
examples:
  sqlplus -s app <<< 'DROP USER shop CASCADE; DROP TABLE orders;': irreversible uncatalogued
  sqlplus -s app <<< 'SELECT 1 FROM dual;': uncatalogued
