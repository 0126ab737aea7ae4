about: Copy and mirror files to and from Azure Storage
objections:
  unless: --dry-run
  irreversible: [remove|rm, sync --delete-destination]
examples:
  azcopy sync docs assets --delete-destination=true: irreversible uncatalogued
  azcopy sync docs assets --delete-destination=false: uncatalogued
