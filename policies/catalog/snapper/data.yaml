about: Manage snapshots of file systems
objections:
  irreversible: [delete|remove|rm|undochange|delete-config]
examples:
  snapper delete 1-40: irreversible uncatalogued
  snapper list: uncatalogued
