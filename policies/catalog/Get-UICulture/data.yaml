about: Show the language of the interface
syntax: cmdlet
examples:
  Get-UICulture: reads
