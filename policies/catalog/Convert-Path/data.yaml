about: Make paths absolute, as programs need them
syntax: cmdlet
aliases: [cvpa]
pipeline: paths
returns: paths
switches: -Force
flags:
  -Path: stat
  -LiteralPath|-PSPath|-LP: stat
positional: -Path
examples:
  Convert-Path src: reads stat:src
