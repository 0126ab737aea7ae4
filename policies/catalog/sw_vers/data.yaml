about: Print the version of macOS
syntax: single-dash
stdin: none
switches: -productName -productVersion -productVersionExtra -buildVersion
examples:
  sw_vers -productVersion: reads
