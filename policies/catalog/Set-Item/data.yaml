about: Set the value of a variable, an alias or a key
syntax: cmdlet
aliases: [si]
effects: [system]
pipeline: paths
switches: -Force -PassThru -WhatIf|-wi -Confirm|-cf
options: -Value -Filter -Include -Exclude
flags:
  -Path: write
  -LiteralPath|-PSPath|-LP: write
  -Credential: {value: text, unknown: uncatalogued}
positional: -Path -Value
examples:
  Set-Item app.log 1: write system
