about: Make a name run another command
syntax: cmdlet
aliases: [sal]
unknown: hidden-code
returns: code
switches: -PassThru -Force -WhatIf|-wi -Confirm|-cf
options: -Name -Value -Description -Option -Scope
positional: -Name -Value
examples:
  Set-Alias ls Get-Date: hidden-code
