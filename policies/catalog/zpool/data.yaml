about: Manage ZFS pools
objections:
  unless: -n
  irreversible: [destroy|labelclear, create -f]
examples:
  zpool destroy tank: irreversible uncatalogued
  zpool status: uncatalogued
