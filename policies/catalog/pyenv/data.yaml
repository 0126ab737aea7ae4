about: Manage Python or Ruby versions
aliases: [rbenv, nodenv, goenv]
switches: -v|--version -h|--help
subcommands:
  version: {switches: --bare}
  version-name: {}
  versions: {switches: --bare --skip-aliases}
  root: {}
  shims: {switches: --short}
  prefix: {operands: [name]}
  which: {operands: [name]}
  whence: {switches: --path, operands: [name]}
  local: {operands: [name...], when: [{min_operands: 1, effects: [write]}]}
  global: {operands: [name...], when: [{min_operands: 1, effects: [system]}]}
  exec: {syntax: posix, effects: [run-project-code], tags: [runner], operands: [command]}
  install: {effects: [install], switches: -s|--skip-existing -f|--force -l|--list, operands: [name...], when: [{with: --list, max_operands: 0, clears: [install]}]}
  uninstall: {effects: [system], switches: -f|--force, operands: [name...]}
  rehash: {effects: [system]}
examples:
  pyenv versions: reads
  pyenv install --list: reads
  rbenv install 3.3.0: install
  pyenv global 3.12: system
