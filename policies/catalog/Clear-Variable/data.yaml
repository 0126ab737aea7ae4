about: Empty a variable
syntax: cmdlet
aliases: [clv]
unknown: hidden-code
returns: code
switches: -Force -PassThru -WhatIf|-wi -Confirm|-cf
options: -Name -Include -Exclude -Scope
positional: -Name
examples:
  Clear-Variable f: hidden-code
