about: Set a variable, which may be one that PowerShell obeys
syntax: cmdlet
aliases: [set, sv]
unknown: hidden-code
returns: code
switches: -Force -PassThru -Append -WhatIf|-wi -Confirm|-cf
options: -Name -Value -Include -Exclude -Description -Option -Visibility -Scope
positional: -Name -Value
examples:
  Set-Variable f x: hidden-code
