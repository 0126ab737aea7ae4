about: Manage snap packages
switches: --version -h|--help
subcommands:
  list: {aliases: [services, connections, changes, version], switches: --all, operands: [name...]}
  info: {aliases: [find], effects: [remote-read], operands: [maybe-path...]}
  install: {aliases: [refresh], effects: [install, system], switches: --classic --edge --dangerous, options: --channel, operands: [package...]}
  remove: {effects: [system], switches: --purge, operands: [name...]}
examples:
  snap list: reads
  snap install --classic go: install system
