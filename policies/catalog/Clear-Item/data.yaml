about: Empty a variable, an alias or a key
syntax: cmdlet
aliases: [cli]
effects: [system]
pipeline: paths
switches: -Force -WhatIf|-wi -Confirm|-cf
options: -Filter -Include -Exclude
flags:
  -Path: write
  -LiteralPath|-PSPath|-LP: write
  -Credential: {value: text, unknown: uncatalogued}
positional: -Path
examples:
  Clear-Item app.log: write system
