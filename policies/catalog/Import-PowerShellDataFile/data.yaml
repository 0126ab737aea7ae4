about: Read a .psd1 file, which may hold script blocks
syntax: cmdlet
pipeline: paths
returns: code
switches: -SkipLimitCheck
flags:
  -Path: read
  -LiteralPath|-PSPath|-LP: read
positional: -Path
examples:
  Import-PowerShellDataFile a.psd1: reads read:a.psd1
