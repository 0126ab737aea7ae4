about: Make a variable
syntax: cmdlet
aliases: [nv]
unknown: hidden-code
returns: code
switches: -Force -PassThru -WhatIf|-wi -Confirm|-cf
options: -Name -Value -Description -Option -Visibility -Scope
positional: -Name -Value
examples:
  New-Variable f x: hidden-code
