about: Run a script block in another process
syntax: cmdlet
aliases: [sajb]
effects: [run-code]
unknown: hidden-code
returns: code
switches: -RunAs32
options: >-
  -DefinitionName -DefinitionPath -Type -Name -Credential -FilePath -LiteralPath|-PSPath|-LP -Authentication -InitializationScript
  -WorkingDirectory -PSVersion -InputObject -ArgumentList|-Args -ConnectingTimeout -Options
flags:
  -ScriptBlock|-Command: block
positional: -ScriptBlock
examples:
  Start-Job { Get-Date }: run-code hidden-code
