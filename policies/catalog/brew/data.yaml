about: The Homebrew package manager
own_help: true
flags_end_values: true
environment: [HOMEBREW_NO_AUTO_UPDATE, HOMEBREW_NO_ENV_HINTS, HOMEBREW_NO_ANALYTICS, HOMEBREW_NO_INSTALL_CLEANUP]
switches: -v|--version
flags:
  --prefix|--cellar|--cache|--caskroom|--repository|--repo: {}
use: [names]
operands: [name...]
when:
  - {without: --prefix, min_operands: 1, unknown: uncatalogued}
shared:
  switches: -h|--help -q|--quiet --verbose --formula|--formulae --cask|--casks
sets:
  names:
    when:
      # A path, a URL or another tap's formula is Ruby that Homebrew would load.
      - {operand_not: '^\w[\w+-]*(\.\d+)*(@[\w.]+)?$', unknown: uncatalogued}
      - {operand: '\.(rb|json)$', unknown: uncatalogued}
subcommands:
  list: {aliases: [ls], use: [names], switches: "-1 -l --versions --pinned --full-name --installed-on-request", operands: [name...]}
  info: {aliases: [abv], use: [names], effects: [remote-read], switches: --installed, options: "--json?", operands: [name...]}
  desc: {use: [names], operands: [name...]}
  deps: {use: [names], switches: --tree --installed --direct --include-build, operands: [name...]}
  uses: {use: [names], switches: --installed --recursive, operands: [name...]}
  leaves: {switches: -r|--installed-on-request}
  search: {effects: [remote-read], switches: --desc, operands: [name...], when: [{operand: './.*/.', unknown: uncatalogued}]}
  outdated: {use: [names], effects: [remote-read], switches: -g|--greedy, options: "--json?", operands: [name...]}
  config: {}
  doctor: {}
  shellenv: {operands: [name]}
  tap: {operands: [package, registry], when: [{min_operands: 1, effects: [install]}]}
  untap: {effects: [system], operands: [name...]}
  install: {aliases: [reinstall, upgrade], effects: [install], switches: -f|--force -s|--build-from-source --HEAD -n|--dry-run --greedy, operands: [package...]}
  update: {effects: [install]}
  uninstall: {aliases: [remove, rm], effects: [system], switches: -f|--force --zap --ignore-dependencies, operands: [name...]}
  link: {aliases: [unlink, pin, unpin], effects: [system], switches: -f|--force --overwrite, operands: [name...]}
  cleanup: {aliases: [autoremove], effects: [system], switches: -s -n|--dry-run, options: --prune, operands: [name...]}
  bundle: {effects: [run-project-code, install], flags: {--file: run}, operands: [name]}
  services:
    subcommands:
      list: {switches: --json}
      info: {use: [names], switches: --json --all, operands: [name]}
      start: {aliases: [stop, restart, run], effects: [system], switches: --all, operands: [name]}
examples:
  brew sh: uncatalogued
  brew list --versions: reads
  brew --prefix openssl@3: reads
  brew info gitleaks: remote-read
  brew info ./x.rb: remote-read uncatalogued
  brew install jq: install
  brew services restart redis: system
