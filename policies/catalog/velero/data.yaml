about: Back up and restore Kubernetes
objections:
  irreversible: [backup delete, delete backup*, uninstall]
examples:
  velero backup delete --all --confirm: irreversible uncatalogued
  velero backup get: uncatalogued
