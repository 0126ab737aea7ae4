about: Show who may use a file
syntax: cmdlet
pipeline: paths
default_operand: .
switches: -Audit
options: -Filter -Include -Exclude
flags:
  -Path: stat
  -LiteralPath|-PSPath: stat
positional: -Path
examples:
  Get-Acl README.md: reads stat:README.md
