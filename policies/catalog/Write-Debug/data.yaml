about: Write a message for debugging
syntax: cmdlet
options: -Message|-Msg
positional: -Message
examples:
  Write-Debug here: reads
