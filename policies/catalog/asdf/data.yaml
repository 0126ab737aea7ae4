about: Manage tool versions
switches: --version -h|--help
subcommands:
  current: {operands: [name]}
  where: {operands: [name, name]}
  which: {operands: [name]}
  version: {}
  list: {operands: [name...], subcommands: {all: {effects: [remote-read], operands: [name...]}}}
  latest: {effects: [remote-read], switches: --all, operands: [name...]}
  exec: {syntax: posix, effects: [run-project-code], tags: [runner], operands: [command]}
  install: {effects: [install], operands: [package...]}
  uninstall: {effects: [system], operands: [name...]}
  set: {aliases: [local, global], effects: [write, system], switches: -u|--home, operands: [name...]}
  reshim: {effects: [system], operands: [name...]}
  plugin:
    subcommands:
      list: {switches: --urls --refs}
      add: {effects: [install], operands: [package, registry]}
      update: {effects: [install], switches: --all, operands: [name]}
examples:
  asdf current: reads
  asdf plugin add nodejs: install
