about: Remove a variable
syntax: cmdlet
aliases: [rv]
unknown: hidden-code
returns: code
switches: -Force -WhatIf|-wi -Confirm|-cf
options: -Name -Include -Exclude -Scope
positional: -Name
examples:
  Remove-Variable f: hidden-code
