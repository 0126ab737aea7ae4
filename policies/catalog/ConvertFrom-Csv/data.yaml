about: Turn CSV text into objects
syntax: cmdlet
switches: -UseCulture
options: -Delimiter -InputObject -Header
positional: -InputObject -Delimiter
examples:
  Get-Content app.log | ConvertFrom-Csv -Delimiter ';': reads
