about: Turn loose uses of variables into errors
syntax: cmdlet
unknown: uncatalogued
switches: -Off
options: -Version|-v
examples:
  Set-StrictMode -Version Latest: uncatalogued
