about: Start services
syntax: cmdlet
aliases: [sasv]
effects: [system]
switches: -PassThru -WhatIf|-wi -Confirm|-cf
options: -Name|-ServiceName -DisplayName -InputObject
positional: -Name
examples:
  Start-Service sshd: system
