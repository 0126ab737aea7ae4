about: Write a message
syntax: cmdlet
options: -MessageData|-Msg|-Message -Tags
positional: -MessageData -Tags
examples:
  Write-Information done: reads
