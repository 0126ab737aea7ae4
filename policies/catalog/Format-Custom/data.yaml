about: Show objects in a custom view
syntax: cmdlet
aliases: [fc]
switches: -ShowError -DisplayError -Force
options: -Property -Depth -GroupBy -View -Expand -InputObject
positional: -Property
examples:
  Get-Date | Format-Custom -Depth 1: reads
