about: Write what would be shown to a file
syntax: cmdlet
effects: [write]
tags: [files]
pipeline: content
switches: -Append -Force -NoClobber|-NoOverwrite -NoNewline -WhatIf|-wi -Confirm|-cf
options: -Encoding -Width -InputObject
flags:
  -FilePath|-Path: write
  -LiteralPath|-PSPath|-LP: write
positional: -FilePath -Encoding
examples:
  gci | Out-File out.txt -Append: write write:out.txt
