about: Manage Btrfs file systems
objections:
  irreversible: [su* del*, check --repair|--init-*-tree]
examples:
  btrfs subvolume delete data: irreversible uncatalogued
  btrfs subvolume list data: uncatalogued
