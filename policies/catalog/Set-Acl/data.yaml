about: Change who may use a file
syntax: cmdlet
pipeline: paths
effects: [system]
switches: -WhatIf|-wi -Confirm|-cf
options: -AclObject
flags:
  -Path: write
  -LiteralPath|-PSPath: write
positional: -Path -AclObject
examples:
  Set-Acl app.log (Get-Acl README.md): write system
