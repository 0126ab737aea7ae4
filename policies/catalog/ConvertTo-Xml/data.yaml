about: Turn objects into XML
syntax: cmdlet
switches: -NoTypeInformation
options: -Depth -InputObject -As
positional: -InputObject
examples:
  Get-Date | ConvertTo-Xml -As String: reads
