about: Remove an alias, so that its name runs something else
syntax: cmdlet
unknown: hidden-code
returns: code
switches: -Force
options: -Name -Scope
positional: -Name
examples:
  Remove-Alias gci: hidden-code
