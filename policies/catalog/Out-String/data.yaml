about: Turn objects into the text that would be shown
syntax: cmdlet
returns: text
switches: -Stream -NoNewline
options: -Width -InputObject
examples:
  Get-ChildItem | Out-String -Width 200: reads
