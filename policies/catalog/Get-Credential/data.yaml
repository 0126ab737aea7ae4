about: Ask for a password
syntax: cmdlet
unknown: uncatalogued
returns: code
options: -Credential -Message -UserName -Title
positional: -Credential
examples:
  Get-Credential: uncatalogued
