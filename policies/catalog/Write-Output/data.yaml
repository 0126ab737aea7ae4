about: Pass objects on
syntax: cmdlet
aliases: [echo]
windows_aliases: [write]
switches: -NoEnumerate
options: -InputObject
positional: -InputObject...
examples:
  echo one two: reads
