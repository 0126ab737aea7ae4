about: Set the clock
syntax: cmdlet
effects: [system]
switches: -WhatIf|-wi -Confirm|-cf
options: -Date -Adjust -DisplayHint
positional: -Date
examples:
  Set-Date 2030-01-01: system
