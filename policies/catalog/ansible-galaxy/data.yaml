about: Install Ansible roles and collections
switches: --version
shared:
  switches: -h|--help -v|--verbose
subcommands:
  install: &install
    effects: [install]
    switches: -f|--force -U|--upgrade
    flags: {-r|--requirements-file|--role-file: read, -p: write, -s|--server: registry}
    operands: [package...]
  list: &list {effects: [run-project-code], options: --format, operands: [text]}
  collection: {subcommands: {install: *install, list: *list}}
  role: {subcommands: {install: *install, list: *list, init: {operands: [write]}}}
examples:
  ansible-galaxy collection install community.general: install
  ansible-galaxy role list: run-project-code
