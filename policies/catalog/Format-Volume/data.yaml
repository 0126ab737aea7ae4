about: Erase a volume
syntax: cmdlet
effects: [system, irreversible]
tags: [wipes-disk]
switches: -Full -Force -WhatIf|-wi -Confirm|-cf
options: -DriveLetter -FileSystem -NewFileSystemLabel
positional: -DriveLetter
examples:
  Format-Volume D: system irreversible
