about: Describe the program that hosts PowerShell
syntax: cmdlet
returns: code
examples:
  Get-Host: reads
