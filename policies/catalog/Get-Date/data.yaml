about: Show or format a date
syntax: cmdlet
switches: -AsUTC
options: >-
  -Date|-LastWriteTime -UnixTimeSeconds|-UnixTime -Year -Month -Day -Hour -Minute -Second -Millisecond -DisplayHint -UFormat
  -Format
positional: -Date
examples:
  Get-Date -Format o: reads
