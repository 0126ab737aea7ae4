about: Empty the recycle bin
syntax: cmdlet
effects: [system, irreversible]
switches: -Force -WhatIf|-wi -Confirm|-cf
options: -DriveLetter
positional: -DriveLetter
examples:
  Clear-RecycleBin -Force: system irreversible
