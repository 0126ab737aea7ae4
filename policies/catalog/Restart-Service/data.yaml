about: Restart services
syntax: cmdlet
effects: [system]
switches: -Force -PassThru -WhatIf|-wi -Confirm|-cf
options: -Name|-ServiceName -DisplayName -InputObject
positional: -Name
examples:
  Restart-Service sshd: system
