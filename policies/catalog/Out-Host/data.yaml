about: Send objects to the screen
syntax: cmdlet
aliases: [oh]
switches: -Paging
options: -InputObject
examples:
  Get-Date | Out-Host: reads
