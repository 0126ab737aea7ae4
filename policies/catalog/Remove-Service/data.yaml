about: Remove a service
syntax: cmdlet
effects: [system]
switches: -PassThru -WhatIf|-wi -Confirm|-cf
options: -Name|-ServiceName -DisplayName -InputObject
positional: -Name
examples:
  Remove-Service sshd: system
