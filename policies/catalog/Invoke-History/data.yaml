about: Run an earlier command again
syntax: cmdlet
aliases: [ihy, r]
unknown: hidden-code
returns: code
switches: -WhatIf|-wi -Confirm|-cf
options: -Id
positional: -Id
examples:
  Invoke-History 1: hidden-code
