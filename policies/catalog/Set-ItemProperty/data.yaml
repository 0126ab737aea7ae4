about: Change a property of a file or a value in the registry
syntax: cmdlet
aliases: [sp]
effects: [system]
pipeline: paths
switches: -PassThru -Force -WhatIf|-wi -Confirm|-cf
options: -Name|-PSProperty -Value -InputObject -Filter -Include -Exclude
flags:
  -Path: write
  -LiteralPath|-PSPath|-LP: write
  -Credential: {value: text, unknown: uncatalogued}
positional: -Path -Name -Value
examples:
  sp app.log IsReadOnly $true: write system
