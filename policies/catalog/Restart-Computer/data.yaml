about: Restart the machine
syntax: cmdlet
effects: [system]
switches: -WhatIf|-wi -Confirm|-cf
examples:
  Restart-Computer: system
