about: Make a .NET or COM object, whose constructor may do anything
syntax: cmdlet
effects: [run-code]
unknown: hidden-code
returns: code
switches: -Strict
options: -TypeName -ArgumentList|-Args -Property
positional: -TypeName -ArgumentList
examples:
  New-Object System.Net.WebClient: run-code hidden-code
