about: Give objects a property or a method
syntax: cmdlet
unknown: hidden-code
returns: code
switches: -Force -PassThru
options: >-
  -InputObject -MemberType|-Type -Name -Value -SecondValue -TypeName -NotePropertyName -NotePropertyValue -NotePropertyMembers
positional: -MemberType -Name -Value -SecondValue
examples:
  Get-Date | Add-Member a 1: hidden-code
