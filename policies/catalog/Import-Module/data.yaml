about: Load a module, which runs its code and may replace any command
syntax: cmdlet
aliases: [ipmo]
effects: [run-code]
unknown: hidden-code
returns: code
switches: >-
  -Global -Force -SkipEditionCheck -PassThru -AsCustomObject -DisableNameChecking -NoClobber|-NoOverwrite
  -UseWindowsPowerShell|-UseWinPS
options: >-
  -Prefix -Name -FullyQualifiedName -Assembly -Function -Cmdlet -Variable -Alias -MinimumVersion|-Version -MaximumVersion
  -RequiredVersion -ModuleInfo -ArgumentList|-Args -Scope -PSSession -CimSession -CimResourceUri -CimNamespace
positional: -Name
examples:
  Import-Module Pester: run-code hidden-code
