about: Start a program
syntax: cmdlet
aliases: [saps]
windows_aliases: [start]
effects: [run-code]
unknown: hidden-code
switches: -LoadUserProfile|-Lup -NoNewWindow|-nnw -PassThru -Wait -UseNewEnvironment -WhatIf|-wi -Confirm|-cf
options: -FilePath|-PSPath|-Path -ArgumentList|-Args -WorkingDirectory -Verb -WindowStyle -Environment
flags:
  -Credential|-RunAs: {value: text, effects: [privilege]}
  -RedirectStandardError|-RSE: write
  -RedirectStandardInput|-RSI: read
  -RedirectStandardOutput|-RSO: write
positional: -FilePath -ArgumentList
when:
  - {value: {-Verb: '(?i)^runas'}, effects: [privilege]}
examples:
  Start-Process notepad: run-code hidden-code uncatalogued
  Start-Process git 'push -f': run-code hidden-code remote-write irreversible
  Start-Process pwsh -Verb RunAs: run-code privilege hidden-code
