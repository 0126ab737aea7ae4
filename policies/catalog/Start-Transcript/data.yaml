about: Copy the session to a file
syntax: cmdlet
effects: [write]
switches: -Append -Force -NoClobber|-NoOverwrite -IncludeInvocationHeader -UseMinimalHeader -WhatIf|-wi -Confirm|-cf
flags:
  -Path: write
  -LiteralPath|-PSPath|-LP: write
  -OutputDirectory: write
positional: -Path
examples:
  Start-Transcript out.txt: write write:out.txt
