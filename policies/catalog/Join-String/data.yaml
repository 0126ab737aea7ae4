about: Join objects into one string
syntax: cmdlet
returns: text
switches: -SingleQuote -DoubleQuote -UseCulture
options: -Property -Separator -OutputPrefix|-op -OutputSuffix|-os -FormatString -InputObject
positional: -Property -Separator
examples:
  Get-ChildItem | Join-String Name -Separator ', ': reads
