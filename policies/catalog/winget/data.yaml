about: The Windows package managers winget, Chocolatey and Scoop
aliases: [choco, scoop]
flags_end_values: true
switches: -v|--version --info
shared:
  switches: --help -e|--exact
  options: --id --name
subcommands:
  list: {effects: [remote-read], operands: [name]}
  search: {aliases: [show, info], effects: [remote-read], operands: [name], when: [{operand: '[/\\]|\.json$', unknown: uncatalogued}]}
  install: {aliases: [upgrade, update], effects: [install, system], switches: -y --all --silent --accept-package-agreements --accept-source-agreements, options: --version --scope, flags: {-s|--source: registry}, operands: [package...]}
  uninstall: {effects: [system], switches: -y --silent, operands: [name...]}
examples:
  winget list: remote-read
  winget install -e --id Git.Git: install system
