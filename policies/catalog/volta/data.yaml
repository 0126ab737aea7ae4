about: Manage JavaScript tool versions
switches: -v|--version -h|--help
subcommands:
  list: {aliases: [ls], switches: -c|--current -d|--default, options: --format, operands: [name]}
  which: {effects: [install], operands: [name]}
  install: {aliases: [fetch], effects: [install], operands: [package...]}
  pin: {effects: [write, install], operands: [package...]}
  uninstall: {effects: [system], operands: [name]}
objections:
  subcommands: {run: {syntax: posix, options: --node --npm --pnpm --yarn --env, operands: [command]}}
examples:
  volta list all: reads
  volta pin node@22: write install
