about: Tell whether paths exist
syntax: cmdlet
pipeline: paths
returns: text
switches: -IsValid
options: -Filter -Include -Exclude -PathType|-Type -OlderThan -NewerThan
flags:
  -Path: stat
  -LiteralPath|-PSPath|-LP: stat
  -Credential: {value: text, unknown: uncatalogued}
positional: -Path
dynamic: -OlderThan -NewerThan
examples:
  Test-Path src -PathType Container: reads stat:src
  Test-Path Env:API_TOKEN: reads
