about: Erase a disk
syntax: cmdlet
effects: [system, irreversible]
tags: [wipes-disk]
switches: -RemoveData -RemoveOEM -WhatIf|-wi -Confirm|-cf
options: -Number
positional: -Number
examples:
  Clear-Disk 1 -RemoveData: system irreversible
