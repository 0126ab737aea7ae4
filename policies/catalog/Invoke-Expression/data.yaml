about: Run text as PowerShell
syntax: cmdlet
aliases: [iex]
returns: code
options: -Command
positional: -Command
examples:
  iex 'Get-Date': reads
  iex (gc README.md -Raw): unresolved
