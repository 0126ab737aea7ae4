about: Manage Istio
objections:
  unless: --dry-run
  irreversible: [uninstall]
examples:
  istioctl uninstall --purge -y: irreversible uncatalogued
  istioctl analyze: uncatalogued
