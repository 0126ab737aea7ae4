about: Manage Ubuntu machines
objections:
  subcommands: {exec: {remote: true, operands: [trailing...]}}
  irreversible: [purge, delete -p|--purge, restore -d|--destructive]
examples:
  multipass delete --purge web: irreversible uncatalogued
  multipass delete web: uncatalogued
