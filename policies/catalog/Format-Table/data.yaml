about: Show objects as a table
syntax: cmdlet
aliases: [ft]
switches: -AutoSize -RepeatHeader -HideTableHeaders -Wrap -ShowError -DisplayError -Force
options: -Property -GroupBy -View -Expand -InputObject
positional: -Property
examples:
  Get-ChildItem | ft Name, Length -AutoSize: reads
