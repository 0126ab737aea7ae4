about: Make a new name for a command
syntax: cmdlet
aliases: [nal]
unknown: hidden-code
returns: code
switches: -PassThru -Force -WhatIf|-wi -Confirm|-cf
options: -Name -Value -Description -Option -Scope
positional: -Name -Value
examples:
  New-Alias ll Get-ChildItem: hidden-code
