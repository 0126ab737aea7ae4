about: Join objects into one string
syntax: cmdlet
returns: text
switches: -SingleQuote -DoubleQuote -UseCulture
options: -Separator -OutputPrefix|-op -OutputSuffix|-os -FormatString -InputObject
flags:
  -Property: block
positional: -Property -Separator
examples:
  Get-ChildItem | Join-String Name -Separator ', ': reads
