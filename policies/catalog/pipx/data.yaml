about: Install and run Python applications
target: pip
settings: &settings {client: pip}
switches: --version
shared:
  switches: -h|--help -q|--quiet -v|--verbose
subcommands:
  list: {switches: --short --json --include-injected}
  environment: {options: -V|--value}
  install: {effects: [install], switches: -f|--force -e|--editable, flags: {--python: code, -i|--index-url: registry}, operands: [package...]}
  inject: {effects: [install], operands: [name, package...]}
  upgrade: {effects: [install], operands: [package...]}
  upgrade-all: {effects: [install]}
  uninstall: {effects: [system], operands: [name]}
  ensurepath: {effects: [system]}
  run: {settings: {<<: *settings, runs_package: true}, syntax: posix, effects: [install, run-code], flags: {--spec: package}, operands: [command]}
examples:
  pipx list --short: reads
  pipx install black: install
  pipx run cat: install run-code
