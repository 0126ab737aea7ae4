about: Time a script block
syntax: cmdlet
options: -InputObject -Expression
positional: -Expression
examples:
  Measure-Command { Get-ChildItem }: reads
