about: The Fedora and Red Hat package manager
aliases: [yum, microdnf]
switches: --version
shared:
  switches: -h|--help -q|--quiet -y|--assumeyes -C|--cacheonly
  options: --enablerepo --disablerepo
  flags:
    --setopt: code
    -c|--config: code
subcommands:
  list: {aliases: [info, search, provides, repolist, check-update], effects: [remote-read], switches: --installed --available --all --showduplicates, operands: [name...], when: [{operand: '://|\.rpm$', unknown: uncatalogued}]}
  install: {aliases: [reinstall, update, upgrade, groupinstall], effects: [install, system], switches: --refresh --allowerasing, operands: [package...]}
  remove: {aliases: [erase, autoremove, clean], effects: [system], operands: [name...]}
examples:
  dnf list --installed: remote-read
  yum install -y jq: install system
