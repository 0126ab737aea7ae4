about: Time a script block
syntax: cmdlet
options: -InputObject
flags:
  -Expression: block
positional: -Expression
examples:
  Measure-Command { Get-ChildItem }: reads
