about: Manage LXD's or Incus's instances
aliases: [incus]
objections:
  subcommands: {exec: {remote: true, operands: [trailing...]}}
  irreversible: [delete|rm|restore|rebuild, storage|snapshot delete|restore, storage volume delete|rm]
examples:
  lxc delete -f web: irreversible uncatalogued
  incus list: uncatalogued
