about: Provide the package manager that a project asks for
switches: -v|--version -h|--help
subcommands:
  enable: {effects: [system], operands: [name...]}
  disable: {effects: [system], operands: [name...]}
  prepare: {effects: [install], switches: --activate, operands: [package...]}
  install: {effects: [install], switches: -g|--global, operands: [package...]}
  use: {effects: [write, install], operands: [package]}
objections:
  syntax: posix
  operands: [rest]
  when: [{first_operand: '^(npm|npx|pnpm|yarn)(@|$)', operands: [command]}]
examples:
  corepack enable: system
  corepack use pnpm@9: write install
