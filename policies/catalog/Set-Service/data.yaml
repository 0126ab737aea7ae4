about: Change a service
syntax: cmdlet
effects: [system]
switches: -Force -PassThru -WhatIf|-wi -Confirm|-cf
options: -Name -DisplayName -Description -StartupType -Status
flags:
  -Credential: {value: text, unknown: uncatalogued}
positional: -Name
examples:
  Set-Service sshd -StartupType Manual: system
