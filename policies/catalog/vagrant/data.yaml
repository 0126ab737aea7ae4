about: Manage development machines
# Every command loads the Vagrantfile, which is Ruby.
effects: [run-project-code]
switches: -v|--version
shared:
  switches: -h|--help --machine-readable
subcommands:
  status: {operands: [text...]}
  global-status: {switches: --prune}
  validate: {}
  ssh: {effects: [run-project-code, run-code], remote: true, flags: {-c|--command: script}, operands: [text]}
  destroy: {effects: [run-project-code, system, irreversible], switches: -f|--force, operands: [text...]}
  "*": {effects: [run-project-code, system], switches: --provision --no-provision -f|--force, options: --provider, operands: [text...]}
objections:
  subcommands: {ssh: {remote: true, flags: {-c|--command: script}}}
examples:
  vagrant up: run-project-code system
  vagrant destroy -f: run-project-code system irreversible
