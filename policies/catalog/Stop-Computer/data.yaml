about: Shut the machine down
syntax: cmdlet
effects: [system]
switches: -WhatIf|-wi -Confirm|-cf
examples:
  Stop-Computer: system
