about: End processes
syntax: cmdlet
aliases: [spps]
windows_aliases: [kill]
effects: [system]
switches: -PassThru -Force -WhatIf|-wi -Confirm|-cf
options: -Name|-ProcessName -Id -InputObject
positional: -Id
examples:
  Stop-Process -Name node -Force: system
