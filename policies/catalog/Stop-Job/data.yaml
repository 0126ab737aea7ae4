about: Stop background jobs
syntax: cmdlet
aliases: [spjb]
effects: [system]
switches: -PassThru -WhatIf|-wi -Confirm|-cf
options: -Job -Name -InstanceId -Id -State -Filter
positional: -Job
examples:
  Stop-Job 1: system
