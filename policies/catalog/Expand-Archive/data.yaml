about: Unpack a zip file
syntax: cmdlet
effects: [write]
pipeline: paths
switches: -Force -PassThru -WhatIf|-wi -Confirm|-cf
flags:
  -Path: read
  -LiteralPath|-PSPath: read
  -DestinationPath: write
positional: -Path -DestinationPath
when:
  - {without: -DestinationPath, touches: {".": write}}
examples:
  Expand-Archive a.zip out: write read:a.zip write:out
