about: Make a zip file
syntax: cmdlet
effects: [write]
pipeline: paths
recursive: follow
switches: -Update -Force -PassThru -WhatIf|-wi -Confirm|-cf
options: -CompressionLevel
flags:
  -Path: read
  -LiteralPath|-PSPath: read
  -DestinationPath: write
positional: -Path -DestinationPath
examples:
  Compress-Archive src out.zip: write read:src write:out.zip
