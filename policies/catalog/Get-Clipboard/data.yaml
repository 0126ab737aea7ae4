about: Print the clipboard, which may hold a password
syntax: cmdlet
aliases: [gcb]
unknown: uncatalogued
returns: code
switches: -Raw
options: -Delimiter
examples:
  Get-Clipboard: uncatalogued
