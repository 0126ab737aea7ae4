about: Make an empty file in the temporary directory
syntax: cmdlet
effects: [write]
switches: -WhatIf|-wi -Confirm|-cf
examples:
  New-TemporaryFile: write
