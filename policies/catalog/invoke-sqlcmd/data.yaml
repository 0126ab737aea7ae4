about: Query SQL Server from PowerShell
objections:
  syntax: windows
  dialect: sqlserver
  options: -ServerInstance -Database -Username -Password -ConnectionString -QueryTimeout -Variable
  flags: {-Query: sql, -InputFile: sql-file}
  operands: [sql, text...]
examples:
  Invoke-Sqlcmd -Database shop -Query 'TRUNCATE TABLE orders': run-code irreversible uncatalogued
  Invoke-Sqlcmd -Query 'SELECT 1': run-code uncatalogued
