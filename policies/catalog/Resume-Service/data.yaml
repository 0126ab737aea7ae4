about: Let paused services go on
syntax: cmdlet
effects: [system]
switches: -PassThru -WhatIf|-wi -Confirm|-cf
options: -Name|-ServiceName -DisplayName -InputObject
positional: -Name
examples:
  Resume-Service sshd: system
