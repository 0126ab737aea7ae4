about: Download a module
syntax: cmdlet
aliases: [inmo]
effects: [install]
switches: -Force -AllowClobber -SkipPublisherCheck
options: -Name -Scope -Repository -RequiredVersion -MinimumVersion
positional: -Name
examples:
  Install-Module Pester -Scope CurrentUser: install
