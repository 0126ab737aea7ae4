about: Write objects to an XML file
syntax: cmdlet
effects: [write]
tags: [files]
pipeline: content
switches: -Force -NoClobber|-NoOverwrite -WhatIf|-wi -Confirm|-cf
options: -Depth -InputObject -Encoding
flags:
  -Path: write
  -LiteralPath|-PSPath|-LP: write
positional: -Path
examples:
  gci | Export-Clixml out.txt: write write:out.txt tag:files
