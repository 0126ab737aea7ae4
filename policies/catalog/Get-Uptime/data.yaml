about: Show the time since the machine started
syntax: cmdlet
switches: -Since
examples:
  Get-Uptime -Since: reads
