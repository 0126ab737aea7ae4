about: List scheduled tasks
syntax: cmdlet
options: -TaskName -TaskPath
flags:
  -CimSession: {value: host, effects: [remote-read], unknown: uncatalogued}
positional: -TaskName -TaskPath
examples:
  Get-ScheduledTask -TaskName backup: reads
