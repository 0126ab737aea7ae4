about: Show one property of each object in columns
syntax: cmdlet
aliases: [fw]
switches: -AutoSize -ShowError -DisplayError -Force
options: -Property -Column -GroupBy -View -Expand -InputObject
positional: -Property
examples:
  Get-ChildItem | Format-Wide -Column 3: reads
