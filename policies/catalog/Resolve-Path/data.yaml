about: Make paths absolute and expand their wildcards
syntax: cmdlet
aliases: [rvpa]
pipeline: paths
returns: paths
switches: -Force
flags:
  -Path: stat
  -LiteralPath|-PSPath|-LP: stat
  -Relative: {returns: text}
  -RelativeBasePath: {value: stat, unknown: uncatalogued, returns: text}
  -Credential: {value: text, unknown: uncatalogued}
positional: -Path
examples:
  gc (Resolve-Path README.md): reads
