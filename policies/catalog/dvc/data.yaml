about: Version data sets
objections:
  unless: --dry
  irreversible: [gc|destroy, checkout|pull -f|--force]
examples:
  dvc gc --workspace --cloud: irreversible uncatalogued
  dvc gc --workspace --dry: uncatalogued
  dvc pull: uncatalogued
