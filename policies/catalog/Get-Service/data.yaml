about: List services
syntax: cmdlet
aliases: [gsv]
pipeline: text
switches: -DependentServices|-DS -RequiredServices|-SDO|-ServicesDependedOn
options: -Name|-ServiceName -DisplayName -Include -Exclude -InputObject
flags:
  -ComputerName|-Cn: {value: host, effects: [remote-read], unknown: uncatalogued}
positional: -Name
examples:
  Get-Service -Name sshd: reads
