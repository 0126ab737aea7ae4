about: Read CSV files as objects
syntax: cmdlet
aliases: [ipcsv]
pipeline: paths
switches: -UseCulture
options: -Delimiter -Header -Encoding
flags:
  -Path: read
  -LiteralPath|-PSPath|-LP: read
positional: -Path -Delimiter
examples:
  Import-Csv app.csv: reads read:app.csv
