about: Pause services
syntax: cmdlet
effects: [system]
switches: -PassThru -WhatIf|-wi -Confirm|-cf
options: -Name|-ServiceName -DisplayName -InputObject
positional: -Name
examples:
  Suspend-Service sshd: system
