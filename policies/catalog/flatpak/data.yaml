about: Manage Flatpak applications
switches: --version
shared:
  switches: -h|--help --user --system -y|--assumeyes
subcommands:
  list: {aliases: [remotes, ps], switches: --app --runtime -d|--show-details, options: --columns}
  info: {switches: --show-permissions, operands: [name...]}
  search: {effects: [remote-read], operands: [name]}
  install: {aliases: [update], effects: [install], operands: [package...]}
  uninstall: {effects: [system], switches: --unused --delete-data, operands: [name...]}
  run: {syntax: posix, effects: [run-code], operands: [name, rest]}
examples:
  flatpak list --app: reads
  flatpak install flathub org.gimp.GIMP: install
