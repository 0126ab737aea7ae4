about: Empty a value in the registry
syntax: cmdlet
aliases: [clp]
effects: [system]
pipeline: paths
switches: -PassThru -Force -WhatIf|-wi -Confirm|-cf
options: -Name -Filter -Include -Exclude
flags:
  -Path: write
  -LiteralPath|-PSPath|-LP: write
  -Credential: {value: text, unknown: uncatalogued}
positional: -Path -Name
examples:
  clp app.log a: write system
