about: Ask for a line of input
syntax: cmdlet
unknown: uncatalogued
returns: code
switches: -AsSecureString -MaskInput
options: -Prompt
positional: -Prompt...
examples:
  Read-Host name: uncatalogued
