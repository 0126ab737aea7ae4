about: Write a warning
syntax: cmdlet
options: -Message|-Msg
positional: -Message
examples:
  Write-Warning careful: reads
