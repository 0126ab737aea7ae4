about: Rebuild objects from a file
syntax: cmdlet
pipeline: paths
unknown: hidden-code
returns: code
switches: -IncludeTotalCount
options: -Skip -First
flags:
  -Path: read
  -LiteralPath|-PSPath|-LP: read
positional: -Path
examples:
  Import-Clixml a.xml: hidden-code
