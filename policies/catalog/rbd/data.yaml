about: Manage Ceph's block devices
objections:
  irreversible: [rm|remove, snap rm|remove|purge|rollback|revert, trash purge|rm|remove]
examples:
  rbd rm pool/disk: irreversible uncatalogued
  rbd ls pool: uncatalogued
