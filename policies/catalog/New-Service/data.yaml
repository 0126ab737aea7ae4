about: Install a service
syntax: cmdlet
effects: [system]
switches: -WhatIf|-wi -Confirm|-cf
options: -Name -BinaryPathName -DisplayName -Description -StartupType -DependsOn
flags:
  -Credential: {value: text, unknown: uncatalogued}
positional: -Name -BinaryPathName
examples:
  New-Service app app.exe: system
