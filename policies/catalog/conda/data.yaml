about: Manage conda environments and packages
aliases: [mamba, micromamba]
switches: -V|--version
shared:
  switches: -h|--help --json -q|--quiet -v|--verbose -y|--yes
  options: -n|--name
  flags:
    -p|--prefix: stat
sets:
  install:
    switches: --dry-run --override-channels --no-deps --all --prune
    flags:
      -c|--channel: registry
      -f|--file: read
subcommands:
  list: {switches: -e|--export --no-pip, operands: [name]}
  info: {switches: -e|--envs --base}
  search: {effects: [remote-read], switches: -i|--info, operands: [name], when: [{operand: '::|/', unknown: uncatalogued}]}
  run: {syntax: posix, effects: [run-project-code], tags: [runner], switches: --no-capture-output --live-stream, flags: {--cwd: directory}, operands: [command]}
  install: {aliases: [create, update, upgrade], use: [install], effects: [install], operands: [package...]}
  remove: {aliases: [uninstall], use: [install], effects: [delete, install], operands: [package...]}
  clean: {effects: [system], switches: -a|--all}
  init: {effects: [system], operands: [name...]}
  env:
    subcommands:
      list: {}
      export: {switches: --no-builds --from-history, flags: {-f|--file: write}}
      create: {aliases: [update], use: [install], effects: [install]}
      remove: {effects: [delete, system]}
examples:
  conda env list: reads
  conda install -c conda-forge numpy: install
