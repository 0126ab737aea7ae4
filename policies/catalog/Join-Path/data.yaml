about: Join the parts of a path
syntax: cmdlet
returns: text
options: -Path|-PSPath -ChildPath -AdditionalChildPath
flags:
  -Resolve: {unknown: uncatalogued}
  -Credential: {value: text, unknown: uncatalogued}
positional: -Path -ChildPath -AdditionalChildPath...
examples:
  gc (Join-Path src a.go): reads read:src/a.go
