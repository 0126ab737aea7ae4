about: Remove background jobs
syntax: cmdlet
aliases: [rjb]
effects: [system]
switches: -Force|-F -WhatIf|-wi -Confirm|-cf
options: -Job -Name -InstanceId -Id -State -Command -Filter
positional: -Job
examples:
  Remove-Job 1: system
