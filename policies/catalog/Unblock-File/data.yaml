about: Remove the mark of a downloaded file
syntax: cmdlet
effects: [system]
pipeline: paths
switches: -WhatIf|-wi -Confirm|-cf
flags:
  -Path: write
  -LiteralPath|-PSPath|-LP: write
positional: -Path
examples:
  Unblock-File app.log: write system
