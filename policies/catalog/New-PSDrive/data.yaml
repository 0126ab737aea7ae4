about: Give a place the name of a drive
syntax: cmdlet
aliases: [ndr]
unknown: hidden-code
returns: code
switches: -WhatIf|-wi -Confirm|-cf
options: -Name -PSProvider -Root -Description -Scope -Credential
positional: -Name -PSProvider -Root
examples:
  New-PSDrive X FileSystem /: hidden-code
