about: Write a detailed message
syntax: cmdlet
options: -Message|-Msg
positional: -Message
examples:
  Write-Verbose here: reads
