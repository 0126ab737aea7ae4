about: Add a value to the registry
syntax: cmdlet
effects: [system]
pipeline: paths
switches: -Force -WhatIf|-wi -Confirm|-cf
options: -Name|-PSProperty -PropertyType|-Type -Value -Filter -Include -Exclude
flags:
  -Path: write
  -LiteralPath|-PSPath|-LP: write
  -Credential: {value: text, unknown: uncatalogued}
positional: -Path -Name
examples:
  New-ItemProperty app.log a -Value 1: write system
