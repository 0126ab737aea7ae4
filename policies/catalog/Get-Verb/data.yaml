about: List the approved verbs
syntax: cmdlet
options: -Verb -Group
positional: -Verb -Group
examples:
  Get-Verb: reads
