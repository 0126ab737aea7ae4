about: List the members of objects
syntax: cmdlet
aliases: [gm]
switches: -Static -Force
options: -InputObject -Name -MemberType|-Type -View
positional: -Name
examples:
  Get-Date | gm -MemberType Property: reads
