about: Manage Rust toolchains
own_help: true
switches: -V|--version -v|--verbose
shared:
  switches: -h|--help
  options: --toolchain
subcommands:
  show: {subcommands: {active-toolchain: {}, home: {}, profile: {}}}
  which: {operands: [name], when: [{with: --toolchain, unknown: uncatalogued}]}
  check: {effects: [remote-read]}
  default: {operands: [name], when: [{min_operands: 1, effects: [system, install]}]}
  update: {aliases: [install], effects: [install], operands: [name...]}
  run: {syntax: posix, effects: [run-code], operands: [name, command]}
  toolchain:
    subcommands:
      list: {switches: -v|--verbose}
      install: {effects: [install], options: --profile -c|--component -t|--target, operands: [name...]}
      uninstall: {effects: [system], operands: [name...]}
  target:
    aliases: [component]
    subcommands:
      list: {switches: --installed}
      add: {effects: [install], operands: [name...]}
      remove: {effects: [system], operands: [name...]}
examples:
  rustup toolchain list: reads
  rustup component add clippy: install
