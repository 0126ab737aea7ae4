about: Replace what is on the clipboard
syntax: cmdlet
aliases: [scb]
effects: [system]
switches: -Append -PassThru -AsOSC52|-ToLocalhost -WhatIf|-wi -Confirm|-cf
options: -Value
positional: -Value
examples:
  Set-Clipboard text: system
