about: Manage ZFS file systems
objections:
  unless: -n
  irreversible: [destroy|rollback, receive|recv -F]
examples:
  zfs destroy -r tank/data: irreversible uncatalogued
  zfs destroy -nv tank/data: uncatalogued
  zfs list: uncatalogued
