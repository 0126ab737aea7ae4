about: Remove a value from the registry
syntax: cmdlet
aliases: [rp]
effects: [system]
pipeline: paths
switches: -Force -WhatIf|-wi -Confirm|-cf
options: -Name|-PSProperty -Filter -Include -Exclude
flags:
  -Path: write
  -LiteralPath|-PSPath|-LP: write
  -Credential: {value: text, unknown: uncatalogued}
positional: -Path -Name
examples:
  rp app.log a: write system
