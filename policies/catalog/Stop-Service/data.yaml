about: Stop services
syntax: cmdlet
aliases: [spsv]
effects: [system]
switches: -Force -PassThru -WhatIf|-wi -Confirm|-cf
options: -Name|-ServiceName -DisplayName -InputObject
positional: -Name
examples:
  Stop-Service sshd -Force: system
