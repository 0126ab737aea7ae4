about: Describe the machine
syntax: cmdlet
options: -Property
positional: -Property
examples:
  Get-ComputerInfo -Property OsName: reads
