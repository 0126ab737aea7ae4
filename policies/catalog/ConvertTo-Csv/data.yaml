about: Turn objects into CSV text
syntax: cmdlet
returns: text
switches: -UseCulture -IncludeTypeInformation|-ITI -NoTypeInformation|-NTI -NoHeader
options: -InputObject -Delimiter -QuoteFields|-QF -UseQuotes|-UQ
positional: -InputObject -Delimiter
examples:
  Get-ChildItem | ConvertTo-Csv: reads
