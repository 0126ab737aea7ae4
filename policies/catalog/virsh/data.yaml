about: Manage libvirt's machines
objections:
  irreversible: [undefine --remove-all-storage|--storage|--wipe-storage, vol-delete|vol-wipe|pool-delete|snapshot-delete|snapshot-revert]
examples:
  virsh undefine web --remove-all-storage: irreversible uncatalogued
  virsh list --all: uncatalogued
  virsh destroy web: uncatalogued
