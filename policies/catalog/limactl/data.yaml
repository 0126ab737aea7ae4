about: Manage Lima's machines
objections:
  subcommands: {shell: {syntax: posix, remote: true, options: --workdir, operands: [text, command]}}
  irreversible: [delete|remove|rm|factory-reset, disk delete|remove|rm]
examples:
  limactl delete default: irreversible uncatalogued
  limactl stop default: uncatalogued
