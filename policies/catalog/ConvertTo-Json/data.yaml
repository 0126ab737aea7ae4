about: Turn objects into JSON text
syntax: cmdlet
returns: text
switches: -Compress -EnumsAsStrings -AsArray
options: -InputObject -Depth -EscapeHandling
positional: -InputObject
examples:
  Get-Date | ConvertTo-Json -Depth 3: reads
