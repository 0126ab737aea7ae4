about: List variables
syntax: cmdlet
aliases: [gv]
unknown: uncatalogued
returns: code
switches: -ValueOnly
options: -Name -Include -Exclude -Scope
positional: -Name
examples:
  Get-Variable: uncatalogued
