about: Run script blocks on each object, or use one of its members
syntax: cmdlet
aliases: ["%", foreach]
switches: -UseNewRunspace -WhatIf|-wi -Confirm|-cf
options: -InputObject -Begin -Process -End -RemainingScripts -MemberName -ArgumentList|-Args -ThrottleLimit -TimeoutSeconds
flags:
  -Parallel: {value: text, unknown: uncatalogued}
  -AsJob: {unknown: uncatalogued}
positional: -Process -RemainingScripts...
examples:
  gci src | % { $_.Name }: reads
  gci src | % Delete: unresolved
