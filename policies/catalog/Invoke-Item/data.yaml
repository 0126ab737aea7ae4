about: Open a file with the program that handles its kind
syntax: cmdlet
aliases: [ii]
effects: [run-code]
unknown: hidden-code
returns: code
switches: -WhatIf|-wi -Confirm|-cf
options: -Path -LiteralPath|-PSPath|-LP -Filter -Include -Exclude -Credential
positional: -Path
examples:
  ii README.md: run-code hidden-code
