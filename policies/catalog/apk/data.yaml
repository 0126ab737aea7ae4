about: The Alpine package manager
switches: -V|--version
shared:
  switches: -h|--help -q|--quiet -v|--verbose
subcommands:
  info: {aliases: [list, search, policy, version], switches: -a|--all -e -L|--contents -I|--installed -R|--depends -W|--who-owns, operands: [name...]}
  update: {effects: [remote-read, system]}
  add: {aliases: [upgrade, fix], effects: [install, system], switches: --no-cache -U|--update-cache, options: -t|--virtual, flags: {-X|--repository: registry}, operands: [package...]}
  del: {effects: [system], switches: --purge, operands: [name...]}
examples:
  apk info -L curl: reads
  apk add --no-cache jq: install system
