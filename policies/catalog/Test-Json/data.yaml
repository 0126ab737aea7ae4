about: Tell whether text is JSON
syntax: cmdlet
pipeline: text
returns: text
options: -Json -Options
flags:
  -Path: read
  -LiteralPath|-PSPath|-LP: read
  -Schema: {value: text, unknown: uncatalogued}
  -SchemaFile: {value: read, unknown: uncatalogued}
positional: -Json -Schema
examples:
  gc data.json -Raw | Test-Json: reads
  Test-Json -Path data.json: reads read:data.json
