about: Change which scripts may run
syntax: cmdlet
effects: [system]
switches: -Force -WhatIf|-wi -Confirm|-cf
options: -ExecutionPolicy -Scope
positional: -ExecutionPolicy -Scope
examples:
  Set-ExecutionPolicy Bypass -Scope Process: system
