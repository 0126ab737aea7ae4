about: Write objects to a CSV file
syntax: cmdlet
aliases: [epcsv]
effects: [write]
tags: [files]
pipeline: content
switches: >-
  -Force -NoClobber|-NoOverwrite -Append -UseCulture -IncludeTypeInformation|-ITI -NoTypeInformation|-NTI -NoHeader -WhatIf|-wi
  -Confirm|-cf
options: -InputObject -Encoding -Delimiter -QuoteFields|-QF -UseQuotes|-UQ
flags:
  -Path: write
  -LiteralPath|-PSPath|-LP: write
positional: -Path -Delimiter
examples:
  gci | Export-Csv out.txt: write write:out.txt tag:files
